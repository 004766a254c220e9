#!/bin/bash
# macOS: a double click opens this in Terminal.
exec bash "$(dirname "$0")/gioca.sh" "$@"

"""A SOCKS5 proxy on loopback. Whatever it is asked for, it connects to the one test server that it was given."""

import select
import socket
import threading
from socketserver import BaseRequestHandler, ThreadingTCPServer


class SocksProxy(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.target, self.asked_ports = target, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseRequestHandler):
    def handle(self):
        client = self.request
        client.recv(64)
        client.sendall(b"\x05\x00")  # no password is needed
        self.server.asked_ports.append(int.from_bytes(client.recv(300)[-2:]))
        with socket.create_connection(self.server.target) as server:
            client.sendall(b"\x05\x00\x00\x01" + bytes(6))
            other = {client: server, server: client}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(1 << 16):
                other[ready].sendall(data)

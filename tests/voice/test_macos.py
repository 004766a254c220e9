"""pyttsx3's real macOS driver, over a stand-in for AppKit that writes each line from its run loop."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gm.voice.system import SystemSynthesiser


class Allocated:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Mac:
    """The synthesiser and the run loop in one."""

    def __init__(self):
        self.jobs, self.running, self.speaking, self.delegate = [], False, None, None

    def __getattr__(self, name):
        return lambda *_: self

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def availableVoices(self):
        return ["alice"]

    def attributesForVoice_(self, voice):
        return {"VoiceIdentifier": voice, "VoiceLocaleIdentifier": "it_IT"}

    def fileURLWithPath_(self, path):
        return Path(path)

    def startSpeakingString_toURL_(self, text, path):
        path.write_text("", "utf-8")
        self.speaking = text, path

    def stopSpeaking(self):
        self.speaking = None

    def scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(self, seconds, target, *_):
        self.jobs.append(lambda: target.onPumpFirst_(None))
        self.running = True

    def stopEventLoop(self):
        self.running = False

    def runMode_beforeDate_(self, *_):
        if self.jobs:
            self.jobs.pop()()
        elif self.speaking:
            (text, path), self.speaking = self.speaking, None
            path.write_text(text, "utf-8")
            self.delegate.speechSynthesizer_didFinishSpeaking_(self, True)
        else:
            return False
        return self.running


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has pyttsx3 2.98")
def test_no_line_is_cut_off(tmp_path, monkeypatch):
    import pyttsx3

    mac = Mac()
    stopper = type("Stopper", (Allocated,), {"shouldRun": lambda self: True})
    stopper.addRunLoopStopper_toRunLoop_ = stopper.removeRunLoopStopperFromRunLoop_ = lambda *_: None
    foundation = dict.fromkeys(["NSURL", "NSDate", "NSDefaultRunLoopMode", "NSRunLoop", "NSTimer"], mac)
    for name, content in {
        "objc": {"python_method": lambda method: method, "super": super},
        "AppKit": {"NSSpeechSynthesizer": mac},
        "Foundation": foundation | {"NSObject": Allocated},
        "PyObjCTools": {"AppHelper": mac},
        "PyObjCTools.AppHelper": {"PyObjCAppHelperRunLoopStopper": stopper},
    }.items():
        monkeypatch.setitem(sys.modules, name, SimpleNamespace(**content))
    monkeypatch.delitem(sys.modules, "pyttsx3.drivers._espeak", raising=False)
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("nsss"))
    synthesiser = SystemSynthesiser()
    lines = ["uno", "due", "tre"]
    for line in lines:
        synthesiser.write(line, 1, str(tmp_path / line))
    assert [(tmp_path / line).read_text("utf-8") for line in lines] == lines

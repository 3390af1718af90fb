"""A real `inkref table` process, and a browser without a screen to talk to it."""

import json
import multiprocessing.forkserver
import os
import re
import subprocess
import sys
from contextlib import chdir
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

from inkref.cli import main
from inkref.zendo import HouseRules
from tests.places import ROOT


class RunningTable:
    def __init__(self, data, *options, command="table"):
        self._arguments = [command, "--no-browser", "--data", data, *options]
        self.port = 0
        self.start()

    def start(self):
        """After a kill, it comes back on the same port."""
        self._launch([*map(str, self._arguments), "--port", str(self.port)])
        greeting = self._output.readline()
        assert re.match(r"The (table|studio) is at http://127.0.0.1:", greeting), greeting
        self.address = greeting.split()[-1]
        self.port = urlsplit(self.address).port

    def kill(self):
        self._process.kill()
        self._wait()
        self._output.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def _launch(self, arguments):
        command = [sys.executable, "-m", "inkref", *arguments]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self._output, self._wait = self._process.stdout, self._process.wait


class ForkedTable(RunningTable):
    """Starts far sooner, as a copy of a process that has the modules and dictionaries loaded."""

    def _launch(self, arguments):
        forking = multiprocessing.get_context("forkserver")
        forking.set_forkserver_preload(["tests.table.preloaded"])
        with chdir(ROOT):  # Where the server can import that module from.
            multiprocessing.forkserver.ensure_running()
        reading, writing = forking.Pipe(duplex=False)
        with reading, writing:
            self._process = forking.Process(
                target=_run, args=(arguments, dict(os.environ), writing)
            )
            self._process.start()
            self._output = os.fdopen(os.dup(reading.fileno()), encoding="utf-8")
        self._wait = self._process.join


def _run(arguments, environment, output):
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(os.dup(output.fileno()), "w", encoding="utf-8")
    sys.argv[1:] = arguments
    main()


class Caller:
    """One connection, with its own cookies."""

    def __init__(self, table):
        self._connection = HTTPConnection("127.0.0.1", table.port, timeout=60)
        self._cookies = SimpleCookie()

    def ask(self, path, body=None):
        """The status and the JSON. With a body, it is a POST."""
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self._cookies.items())
        headers = {"Content-Type": "application/json", "Cookie": cookies}
        data = None if body is None else json.dumps(body).encode()
        self._connection.request("POST" if data else "GET", f"/api/{path}", data, headers)
        response = self._connection.getresponse()
        self._cookies.load(response.getheader("Set-Cookie", ""))
        return response.status, json.loads(response.read() or "null")

    def close(self):
        self._connection.close()


def new_zendo(names, official="rival-colours", **house):
    """The request that starts a game, with the first name to play first."""
    rules = {"official": official, "house": HouseRules(**house).as_dict()}
    return {"game": "zendo", "names": list(names), "drawFirst": False, **rules}


def new_clover(names, decoys=1, **choices):
    return {"game": "clover", "names": list(names), "decoys": decoys, **choices}

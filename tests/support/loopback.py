"""Importing this points discord.py at this machine, and makes every other address an error."""

import socket
import sys

import discord
import yarl

LOCAL = {None, "", "127.0.0.1", "::1", "localhost"}


def refuse_other_hosts(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in LOCAL:
        raise RuntimeError(f"tests may reach only loopback, not {host!r}")


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"


# Bound, so that nothing else can take the port, but never listening.
_closed = socket.socket()
_closed.bind(("127.0.0.1", 0))
CLOSED_PORT = _closed.getsockname()[1]

sys.addaudithook(refuse_other_hosts)
point_at(CLOSED_PORT)

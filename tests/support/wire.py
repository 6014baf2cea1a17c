"""A Discord on loopback, with real HTTP and a real websocket, for the bot as a real process."""

import asyncio
import contextlib
import fnmatch
import json
import os
import re
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import router, routes  # noqa: F401  (importing routes registers them)

from tests.support import contract

ROOT = Path(__file__).parents[2]
TOKEN = "not-a-real-token.for-loopback-only"
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
HEARTBEAT, IDENTIFY, RESUME = 1, 2, 6
# Discord allows 3 seconds. A busy test machine gets longer; the benchmark checks the real limit.
PATIENCE = 60
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


@dataclass
class Fault:
    """What to do, instead of answering, to the next requests that match."""

    pattern: str
    status: int | None = None
    body: dict = field(default_factory=dict)
    times: int = 1
    gate: asyncio.Event | None = None  # hold the request until this is set
    after_applying: bool = False
    hits: int = 0


@dataclass
class Session:
    shard: tuple
    frames: list = field(default_factory=list)
    socket: web.WebSocketResponse | None = None
    outbox: asyncio.Queue | None = None

    def send(self, event, data):
        self.frames.append(json.dumps({"op": 0, "t": event, "s": len(self.frames) + 1, "d": data}))
        if self.outbox:
            self.outbox.put_nowait(self.frames[-1])


@dataclass
class Answer:
    body: dict
    message_id: int | None

    @property
    def private(self):
        return bool(self.body["data"].get("flags", 0) & 64)

    @property
    def text(self):
        embed = (self.body["data"]["embeds"] or [{"title": self.body["data"]["content"]}])[0]
        return f"{embed.get('title', '')}\n{embed.get('description', '')}".replace("*", "")

    def button(self, label):
        row = self.body["data"]["components"][-1]["components"]
        return next(button["custom_id"] for button in row if button["label"] == label)


def json_response(data, status=200):
    # discord.py wants exactly this content type, and retries a 429 only if it came Via a proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def until(condition, timeout=PATIENCE):
    async with asyncio.timeout(timeout):
        while not condition():
            await asyncio.sleep(0.005)


class LoopbackDiscord:
    def __init__(self):
        self.backend = Backend()
        self.guild = self.backend.create_guild("Loopback")
        self.gm, self.ada = self.user("Gm"), self.user("Ada")
        self.channel = self.new_channel()
        self.sessions, self.faults, self.requests, self.violations = [], [], [], []
        self.logins = self.resumes = 0
        self.refuse_with = None  # a close code for every new session
        self.gateway_down = self.resume_url_down = False
        self.gateway_gate = None  # an event, until which new connections are held
        self.files, self.in_full = {}, set()  # interactions that a quick Discord must simulate
        self.application = {}  # changes to what it says of the application
        self.answers = {}
        self._clock = time.perf_counter()
        self.backend.advance_clock(time.time() - self.backend.clock.now().timestamp())

    def user(self, name):
        user = self.backend.make_user(name)
        self.backend.add_member(self.guild.id, user.id)
        return user

    def new_channel(self):
        return self.backend.create_channel(self.guild.id, "table", announce=False)

    def posted(self, channel=None):
        messages = self.backend.messages[(channel or self.channel).id].values()
        return [message for message in messages if not message.is_ephemeral]

    async def in_the_end(self, answer):
        """What an answer says, even if it was deferred."""
        message = self.backend.get_message(self.channel.id, answer.message_id)
        await until(lambda: message.content or message.embeds)
        return f"{message.content} {message.embeds}"

    def command(self, user, name, /, *, at=None, session=-1, **options):
        """Send a slash command. Returns a future for its first response."""
        return self.send(self.command_payload(user, name, at, options), session)

    def command_payload(self, user, name, at=None, options=None):
        root, *leaf = name.split()
        given = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            for key, value in (options or {}).items()
        ]
        given = [{"name": leaf[0], "type": 1, "options": given}] if leaf else given
        return self._payload(
            COMMAND, user, at, {"id": "1", "type": 1, "name": root, "options": given}
        )

    def upload(self, user, name, data, at=None):
        """A command whose one option is a file."""
        payload, number = self.command_payload(user, name, at), str(self.backend.snowflake())
        self.files[number], url = data, f"http://127.0.0.1:{self.port}/files/{number}"
        file = {"id": number, "filename": "file", "size": len(data), "url": url, "proxy_url": url}
        payload["data"]["options"][0]["options"] = [{"name": "file", "type": 11, "value": number}]
        payload["data"]["resolved"] = {"attachments": {number: file}}
        self.in_full.add(int(payload["id"]))
        return self.send(payload)

    def complete(self, user, name, option, typed, at=None):
        payload = self.command_payload(user, name, at, {option: typed})
        payload["data"]["options"][0]["options"][0]["focused"] = True
        return self.send(payload | {"type": AUTOCOMPLETE})

    def press(self, user, answer, label, at=None):
        data = {"custom_id": answer.button(label), "component_type": 2}
        payload = self._payload(COMPONENT, user, at, data)
        message = self.backend.get_message((at or self.channel).id, answer.message_id)
        return self.send(payload | {"message": serializers.message_payload(self.backend, message)})

    def send(self, payload, session=-1):
        loop, interaction = asyncio.get_running_loop(), int(payload["id"])
        answer = self.answers[interaction] = loop.create_future()
        self.backend.interactions[interaction].initial_response_deadline = self.backend.iso_after(
            PATIENCE
        )
        giving_up = loop.call_later(PATIENCE, answer.cancel)
        answer.add_done_callback(lambda _: giving_up.cancel())
        self.sessions[session].send("INTERACTION_CREATE", payload)
        return answer

    def _payload(self, kind, user, at, data):
        self._follow_the_wall_clock()
        channel = at or self.channel
        return interactions.base_payload(
            self.backend,
            type=kind,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=user.id,
            data=data,
        )[1]

    def _follow_the_wall_clock(self):
        before, self._clock = self._clock, time.perf_counter()
        self.backend.advance_clock(self._clock - before)

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)  # as much as Discord takes
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/resume", self._gateway)
        app.router.add_get("/files/{number}", self._file)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert not self.violations, self.violations

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["number"]])

    async def _rest(self, request):
        path = "/" + request.match_info["path"]
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body = json.loads(form["payload_json"])
            body |= {"content": form["files[0]"].filename, "attachments": []}
        else:
            body = await request.json() if request.can_read_body else None
        self.requests.append(line := f"{request.method} {path}")
        self.violations += contract.violations(request.method, path, body)
        fault = next(
            (f for f in self.faults if f.hits < f.times and fnmatch.fnmatch(line, f.pattern)), None
        )
        if fault:
            fault.hits += 1
            if fault.gate:
                await fault.gate.wait()
            if fault.status and not fault.after_applying:
                return json_response(fault.body, fault.status)
        response = self._apply(request, path, body)
        return json_response(fault.body, fault.status) if fault and fault.status else response

    def _apply(self, request, path, body):
        self._follow_the_wall_clock()
        try:
            by_token = path.startswith(("/interactions", "/webhooks"))
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise BackendError(401, 0, "401: Unauthorized")
            if "/pins/" in path:  # SimCord asks for the wrong permission
                return web.Response(status=204)
            data = router.dispatch(self.backend, request.method, path, json=body)
        except BackendError as error:
            return json_response(error.to_json(), error.status)
        if path.endswith("/applications/@me"):
            data |= self.application
        if answered := re.match(r"/interactions/(\d+)", path):
            record = self.backend.interactions[int(answered[1])]
            if not self.answers[record.id].done():
                self.answers[record.id].set_result(Answer(body, record.message_id))
        return web.Response(status=204) if data is None else json_response(data)

    async def _gateway(self, request):
        if self.gateway_down or (self.resume_url_down and request.path == "/resume"):
            return web.Response(status=503)
        if self.gateway_gate:
            await self.gateway_gate.wait()
        socket, outbox, session = web.WebSocketResponse(compress=False), asyncio.Queue(), None
        await socket.prepare(request)
        outbox.put_nowait('{"op": 10, "d": {"heartbeat_interval": 41250}}')
        writer = asyncio.create_task(_forward(outbox, socket))
        try:
            async for frame in socket:
                sent = json.loads(frame.data)
                self.logins += sent["op"] == IDENTIFY
                if sent["op"] == HEARTBEAT:
                    outbox.put_nowait('{"op": 11}')
                elif self.refuse_with:
                    await socket.close(code=self.refuse_with)
                elif sent["op"] == IDENTIFY:
                    session = self._identify(sent["d"], socket, outbox)
                elif sent["op"] == RESUME:
                    session = self._resume(sent["d"], socket, outbox)
        finally:
            writer.cancel()
            if session and session.outbox is outbox:
                session.outbox = None
        return socket

    def _identify(self, data, socket, outbox):
        self.intents = data["intents"]
        shard, shards = data.get("shard") or (0, 1)
        session = Session((shard, shards), socket=socket, outbox=outbox)
        guilds = [g for g in self.backend.guilds.values() if (g.id >> 22) % shards == shard]
        ready = {
            "v": 10,
            "user": serializers.user_payload(self.backend.bot_user),
            "session_id": str(len(self.sessions)),
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/resume",
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "application": {"id": str(self.backend.application_id), "flags": 0},
            "shard": [shard, shards],
        }
        session.send("READY", ready)
        for guild in guilds:
            whole = serializers.guild_create_payload(self.backend, guild)
            session.send("GUILD_CREATE", whole | {"unavailable": False})
        self.sessions.append(session)
        return session

    def _resume(self, data, socket, outbox):
        """Replays every interaction of the session, as if none had been received."""
        self.resumes += 1
        session = self.sessions[int(data["session_id"])]
        for frame in session.frames:
            if "INTERACTION_CREATE" in frame:
                outbox.put_nowait(frame)
        session.socket, session.outbox = socket, outbox
        session.send("RESUMED", {})
        return session

    def bootstrap(self, module="bot"):
        """Arguments for Python that run a module with discord.py pointed here."""
        return [
            "-c",
            "import runpy; from tests.support import loopback; "
            f"loopback.point_at({self.port}); runpy.run_module({module!r}, run_name='__main__')",
        ]

    @contextlib.asynccontextmanager
    async def running(self, folder, *arguments, module="bot", program=None, **settings):
        """Start the bot, and wait until it has joined the gateway."""
        sessions = len(self.sessions)
        process = await self.launch(folder, *arguments, module=module, program=program, **settings)
        try:
            await until(
                lambda: len(self.sessions) > sessions or process.child.returncode is not None
            )
            assert process.child.returncode is None, await process.finish()
            yield process
        finally:
            if process.child.returncode is None:
                process.child.kill()
            await process.finish()

    async def launch(self, folder, *arguments, module="bot", program=None, **settings):
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "DATA_DIR": str(folder),
        }
        child = await asyncio.create_subprocess_exec(
            *(program or [sys.executable, *self.bootstrap(module)]),
            *map(str, arguments),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            cwd=folder,
            env=environment | settings,
        )
        return Process(child)

    async def cli(self, folder, *arguments, **settings):
        """Run a command to its end. Returns its exit code and what it printed."""
        process = await self.launch(folder, *arguments, **settings)
        try:
            output = await process.finish()
        finally:
            if process.child.returncode is None:
                process.child.kill()
        return process.child.returncode, output


class Process:
    def __init__(self, child):
        self.child, self.log = child, ""
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self.child.stdout.read(65536):
            self.log += chunk.decode(errors="replace")

    async def finish(self):
        async with asyncio.timeout(PATIENCE):
            await self.child.wait()
            await self._reader
        return self.log


async def _forward(outbox, socket):
    with contextlib.suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())

"""`kgabsa serve`."""

from __future__ import annotations

import socket
from argparse import Namespace
from contextlib import suppress

from hf_kgabsa.cli.terminal import say
from hf_kgabsa.errors import InputError, needing_extra
from hf_kgabsa.serving.service import Service


def serve(arguments: Namespace) -> None:
    with needing_extra("serve"):
        import uvicorn

        from hf_kgabsa.serving.app import create_app

    with _listening(arguments.host, arguments.port) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(Service.load(arguments.model, arguments.runtime))))
        host, port = listener.getsockname()[:2]
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        say(f"Serving on {url} until you press Ctrl+C. The API's page is {url}/docs")
        with suppress(KeyboardInterrupt):  # uvicorn raises it again, after it has answered the requests in hand.
            server.run([listener])


def _listening(host: str, port: int) -> socket.socket:
    """Before the model loads, so that a port that is taken is refused at once."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise InputError(f"Cannot listen on {host}, port {port} ({error}); choose another --host or --port.") from error
    # asyncio sets this only on sockets that it makes. Without it, an answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

"""The HTTPS proxy of docs/operating.md, on loopback."""

import re
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.waiting import eventually
from tools.postgres import free_port
from tools.server import ROOT

PAGE = (ROOT / "docs/operating.md").read_text()
# What the page sets for a server behind the proxy.
BEHIND_THE_PROXY = dict(re.findall(r"(\w+)=(\S+)", re.search(r"(?m)^SPYN_HTTPS=.*", PAGE)[0]))


@contextmanager
def nginx(folder, server):
    """Gives the proxy's URL. Its self-signed certificate is `spyn.crt` in `folder`."""
    port = free_port()
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout spyn.key -out spyn.crt"
    named = "-subj /CN=spyn -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{certify} {named}".split(), cwd=folder, check=True, capture_output=True)
    site = re.search(r"(?s)```nginx\n(.*?)```", PAGE)[1].replace("/etc/ssl", str(folder))
    site = site.replace("443", f"127.0.0.1:{port}", 1).replace(":8000;", f":{server.port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {folders} {site} }}"
    )
    command = [shutil.which("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            eventually((folder / "pid").exists)
            yield f"https://127.0.0.1:{port}"
        finally:
            process.kill()

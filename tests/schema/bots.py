"""Runs the example bots against each other."""

import subprocess
from contextlib import ExitStack, contextmanager

from tests.support.client import Client, each


@contextmanager
def launcher(folder, environment):
    """Gives a function that starts a program, which is killed at the end if it still runs."""
    with ExitStack() as running:

        def start(*command):
            options = {"cwd": folder, "env": environment, "stdout": subprocess.PIPE, "text": True}
            process = running.enter_context(subprocess.Popen(command, **options))
            running.callback(process.kill)
            return process

        yield start


def output_of(process):
    output, _ = process.communicate(timeout=180)
    assert process.returncode == 0, output
    return output


def play_each_other(launch, commands, server, url):
    """`commands` has the host's and the guest's, by their names. They reach `server` at `url`."""
    host, guest = commands.values()
    hosting = launch(*host, url)
    code = hosting.stdout.readline().strip()
    assert code.isalnum(), "The host made no game."
    [(game_id,)] = server.query(f"SELECT id FROM games_game WHERE code = '{code}'")
    said = [output_of(launch(*guest, url, code)), output_of(hosting)]
    game = Client.at(server.url).read({"id": game_id})
    assert (each(game, "name"), game["status"]) == (list(commands), "finished")
    assert said == [f"{game['players'][game['winner']]['name']} wins\n"] * 2

"""openapi-generator on the served schema, and games played with the SDKs that build offline."""

import os
import shutil
import subprocess

import pytest

from tests.schema.bots import launcher, play_each_other
from tests.schema.later_server import later_server
from tools import sdk

pytestmark = [pytest.mark.sqlite, pytest.mark.needs("javac", "go")]

MODELS = {
    "kotlin": "src/main/kotlin/spyn/models/{}.kt",
    "swift": "Sources/Spyn/Models/{}.swift",
    "csharp": "src/Spyn/Model/{}.cs",
    "java": "src/main/java/spyn/model/{}.java",
    "dart": "lib/model/{}.dart",
    "go": "model_{}.go",
}
# The one thing that the Java SDK needs and the generator's own jar lacks. It has no behaviour.
GENERATED = """package javax.annotation;
public @interface Generated { String value(); String date(); String comments(); }"""


@pytest.fixture(scope="module")
def project(schema_file, tmp_path_factory):
    root = tmp_path_factory.mktemp("generated")
    sdk.generate_others(schema_file, root / "sdk", sdk.GENERATORS)
    shutil.copytree(sdk.EXAMPLES / "go", root / "docs" / "examples" / "go")
    return root


@pytest.fixture(scope="module")
def bots(project):
    """Builds every model and operation of both SDKs, and not only those that the bots use."""
    go = ["go", "build", "-buildvcs=false", "-gcflags=spyn=-N -l", "-o", project / "bot", "."]
    offline = os.environ | {"GOPROXY": "off", "GOFLAGS": "-mod=mod"}
    subprocess.run(go, cwd=project / "docs" / "examples" / "go", env=offline, check=True)
    (project / "Generated.java").write_text(GENERATED)
    sources = [*(project / "sdk" / "java" / "src" / "main").rglob("*.java")]
    sources += [project / "Generated.java", sdk.EXAMPLES / "java" / "Bot.java"]
    quick, classes = "-XX:TieredStopAtLevel=1", project / "classes"
    javac = ["javac", f"-J{quick}", "-encoding", "UTF-8", "-proc:none", "-d", classes]
    subprocess.run([*javac, "-cp", sdk.generator_jar(), *sources], check=True)
    path = f"{classes}{os.pathsep}{sdk.generator_jar()}"
    return {"Go": [project / "bot"], "Java": ["java", quick, "-cp", path, "Bot"]}


@pytest.mark.parametrize("language", sdk.GENERATORS)
def test_each_sdk_names_the_known_values_and_each_events_fields(project, language):
    def model(*words):
        name = "_".join(words).lower() if language in ("dart", "go") else "".join(words)
        return (project / "sdk" / language / MODELS[language].format(name)).read_text("utf-8")

    assert "stale_version" in model("Known", "Problem", "Code")
    assert "turn_started" in model("Known", "Event", "Type")
    assert "faces" in model("Rolled", "Event")


def test_added_members_are_not_read_as_a_preview(project):
    source = (project / "sdk" / "go" / "api_leagues.go").read_text("utf-8")
    assert "AddMembersExecute(r ApiAddMembersRequest) (*MemberPage," in source


def test_no_kotlin_model_is_a_map(project):
    game = project / "sdk" / "kotlin" / MODELS["kotlin"].format("Game")
    assert "HashMap" not in game.read_text("utf-8")


def test_go_and_java_finish_a_game_though_every_answer_has_grown(project, bots, server):
    with launcher(project, os.environ) as launch, later_server(server.url) as url:
        play_each_other(launch, bots, server, url)


def test_javas_default_client_plays_though_it_offers_http2(project, bots, server):
    with launcher(project, os.environ) as launch:
        play_each_other(launch, dict(reversed(bots.items())), server, server.url)

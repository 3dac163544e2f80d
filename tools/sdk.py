"""Generates SDKs from openapi.yaml, into sdk/.

python -m tools.sdk                 Python and TypeScript
python -m tools.sdk kotlin swift    any of the languages below
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection
from importlib.resources import files
from pathlib import Path

from tools import npm, sdk_events

ROOT = Path(__file__).resolve().parents[1]
SCHEMA = ROOT / "openapi.yaml"
EXAMPLES = ROOT / "docs" / "examples"

# By language: openapi-generator's name for it, and the options that name the package.
GENERATORS: dict[str, tuple[str, dict[str, object]]] = {
    "kotlin": ("kotlin", {"packageName": "spyn"}),
    "swift": ("swift6", {"projectName": "Spyn"}),
    "dart": ("dart", {"pubName": "spyn"}),
    "csharp": ("csharp", {"packageName": "Spyn"}),
    "go": ("go", {"packageName": "spyn", "withGoMod": False}),
    "java": (
        "java",
        {
            "library": "native",  # on the JDK's own HttpClient
            "openApiNullable": False,
            "containerDefaultToNull": True,  # or an unset `players` is sent as an empty table
            "useSingleRequestParameter": True,  # so that a new parameter moves no other
            **{"invokerPackage": "spyn", "apiPackage": "spyn.api", "modelPackage": "spyn.model"},
        },
    ),
}


def generate_python(schema: Path, folder: Path) -> None:
    programs = Path(sys.executable).parent  # the generator looks for ruff on the PATH
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        [
            *(sys.executable, "-m", "openapi_python_client", "generate", "--path", schema),
            *("--config", EXAMPLES / "python-sdk.yaml", "--meta", "setup", "--fail-on-warning"),
            *("--output-path", folder, "--overwrite"),
        ],
        env=os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"},
        check=True,
    )
    sdk_events.write_python(schema, folder / "spyn_sdk")


def generate_typescript(schema: Path, folder: Path) -> None:
    generator = npm.install(EXAMPLES) / ".bin" / "openapi-typescript"
    types = folder / "spyn.d.ts"
    subprocess.run([generator, schema, "--output", types], check=True)
    sdk_events.write_typescript(schema, folder)


def generator_jar() -> str:
    return str(files("openapi_generator_cli") / "openapi-generator.jar")


def generate_others(schema: Path, folder: Path, languages: Collection[str]) -> None:
    """All in one run of openapi-generator, which takes long to start."""
    prose = dict.fromkeys(("apiDocs", "modelDocs", "apiTests", "modelTests"), "false")
    with tempfile.TemporaryDirectory() as scratch:
        jobs = [Path(scratch, f"{language}.json") for language in languages]
        for job in jobs:
            generator, options = GENERATORS[job.stem]
            paths = {"inputSpec": str(schema), "outputDir": str(folder / job.stem)}
            settings: dict[str, object] = {
                "additionalProperties": options,
                "globalProperties": prose,
            }
            if job.stem == "java":  # a request's `wait()` would clash with Object's
                settings["parameterNameMappings"] = {"wait": "waitSeconds"}
            job.write_text(json.dumps({"generatorName": generator} | paths | settings))
        java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dlog.level=error"]
        batch = ["batch", "--fail-fast", "--threads", "1", "--timeout", "20", *map(str, jobs)]
        subprocess.run([*java, "-jar", generator_jar(), *batch], check=True)
    if "go" in languages:
        (folder / "go" / "go.mod").write_text("module spyn\n\ngo 1.18\n")
    if "kotlin" in languages:
        _mend_kotlin(folder / "kotlin")


def _mend_kotlin(folder: Path) -> None:
    """The generator makes open objects extend HashMap, which Moshi can't adapt."""
    for model in folder.rglob("models/*.kt"):
        source = model.read_text("utf-8")
        parent = " : kotlin.collections.HashMap<String, kotlin.Any>()"
        model.write_text(source.replace(parent, ""), "utf-8")


def main(languages: list[str]) -> None:
    known = ["python", "typescript", *GENERATORS]
    if unknown := [language for language in languages if language not in known]:
        sys.exit(f"There is no SDK for {', '.join(unknown)}. Choose from: {', '.join(known)}.")
    if "python" in languages:
        generate_python(SCHEMA, ROOT / "sdk" / "python")
    if "typescript" in languages:
        if not shutil.which("npm"):
            sys.exit("The TypeScript SDK needs Node and npm: apt-get install npm.")
        generate_typescript(SCHEMA, ROOT / "sdk" / "typescript")
    if others := GENERATORS.keys() & languages:
        if not shutil.which("java"):
            sys.exit("openapi-generator needs Java 11 or later: apt-get install default-jdk.")
        generate_others(SCHEMA, ROOT / "sdk", others)


if __name__ == "__main__":
    main(sys.argv[1:] or ["python", "typescript"])

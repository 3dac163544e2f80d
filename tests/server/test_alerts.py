"""deploy/alerts.yml, judged by Prometheus's own tool."""

import json
import re
import subprocess

import pytest
import yaml

from tests.support.observing import METRICS, get, samples
from tools.server import ROOT

FILE = ROOT / "deploy/alerts.yml"
RULES = {rule["alert"]: rule for rule in yaml.safe_load(FILE.read_text())["groups"][0]["rules"]}
# For each alert: a series, and its values when all is well and in trouble. They come once a minute.
CASES = {
    "SpynDown": ("up", "1+0", "0+0"),
    "SpynDatabaseAway": ("spyn_database_up", "1+0", "0+0"),
    "SpynStandbyLost": ("spyn_waiting_for_standby", "0+0", "1+0"),
    "SpynOldServerLeft": ("spyn_old_server_left", "0+0", "1+0"),
    "SpynRequestsFailing": ("spyn_requests_total", "0+1", "0+5"),
    "SpynClocksLate": ("spyn_clock_delay_seconds", "1+0", "20+0"),
    "SpynOutboxLate": ("spyn_outbox_delay_seconds", "1+0", "0+60"),
    "SpynJobsLate": ("spyn_job_delay_seconds", "1+0", "0+60"),
    "SpynJobsFailing": ("spyn_failing_jobs", "0+0", "1+0"),
    "SpynWebhooksFailing": ("spyn_failing_webhooks", "0+0", "1+0"),
}


def scenario(troubled):
    """Only this alert's series is in trouble, and only this alert may fire."""
    series = [{"series": 'spyn_requests_total{job="spyn",status="200"}', "values": "0+100x70"}]
    for alert, (name, well, trouble) in CASES.items():
        values = f"{trouble if alert == troubled else well}x70"
        series.append({"series": f'{name}{{job="spyn",status="503"}}', "values": values})
    firing = [{"labels": f'{{alertname="{troubled}"}}', "value": 1}] if troubled else []
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    expected = {"expr": query, "eval_time": "70m", "exp_samples": firing}
    return {"interval": "1m", "input_series": series, "promql_expr_test": [expected]}


@pytest.mark.needs("promtool")
def test_each_alert_fires_for_its_own_trouble_alone(tmp_path):
    tests = {"rule_files": [str(FILE)], "tests": [*map(scenario, (None, *RULES))]}
    (tmp_path / "tests.yml").write_text(json.dumps(tests))
    for arguments in (["check", "rules", FILE], ["test", "rules", tmp_path / "tests.yml"]):
        outcome = subprocess.run(["promtool", *arguments], capture_output=True, text=True)
        assert outcome.returncode == 0, outcome.stdout + outcome.stderr


@pytest.mark.sqlite
def test_the_rules_and_the_docs_name_the_metrics_that_are_served(start_server):
    server = start_server(**METRICS)
    get(server, "/healthz")
    served = {re.sub("_(bucket|count|sum)$", "", sample.name) for sample in samples(server)}
    assert set(re.findall(r"spyn_\w+", FILE.read_text())) <= served
    assert set(re.findall(r"`(spyn_\w+)`", (ROOT / "docs/operating.md").read_text())) == served

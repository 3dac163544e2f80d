# Prometheus rules, for `rule_files`. They expect Spyn to be scraped as the job "spyn".
# Every server reports the same figures about the database, so those rules take the largest.
groups:
  - name: spyn
    rules:
      - alert: SpynDown
        expr: up{job="spyn"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} doesn't answer."

      - alert: SpynDatabaseAway
        expr: spyn_database_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "PostgreSQL, or PgBouncer, doesn't answer {{ $labels.instance }}."

      - alert: SpynStandbyLost
        expr: max by (job) (spyn_waiting_for_standby) == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Changes are refused. Bring the standby back, or clear synchronous_standby_names.

      - alert: SpynOldServerLeft
        expr: max by (job) (spyn_old_server_left) == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A server of 0.2 or earlier still uses the database. Stop it.

      - alert: SpynRequestsFailing
        expr: >-
          sum by (job) (rate(spyn_requests_total{status=~"5.."}[5m]))
          / sum by (job) (rate(spyn_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: More than 2% of requests get a 500 or a 503. The log says why.

      - alert: SpynClocksLate
        expr: max by (job) (spyn_clock_delay_seconds) > 10
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Turn clocks and bots are late.

      - alert: SpynOutboxLate
        expr: max by (job) (spyn_outbox_delay_seconds) > 30
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Feeds, ratings and leagues hear of moves late.

      - alert: SpynJobsLate
        expr: max by (job) (spyn_job_delay_seconds) > 300
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Jobs fall due faster than the servers run them.

      - alert: SpynJobsFailing
        expr: max by (job) (spyn_failing_jobs) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A job keeps failing. The admin shows its error.

      - alert: SpynWebhooksFailing
        expr: max by (job) (spyn_failing_webhooks) > 0
        for: 1h
        labels: { severity: info }
        annotations:
          summary: Webhooks have failed for an hour. Their apps' pages in the admin say why.

# Prometheus alert rules. They assume that each ensemble is scraped as one job whose name contains "rookery".
groups:
  - name: rookery
    rules:
      - alert: RookeryDown
        expr: up{job=~".*rookery.*"} == 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."

      - alert: RookeryNoLeader
        expr: max by (job) (rookery_role{role="leading"} * ignoring (role) rookery_ready) == 0
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.job }} has no leader with a quorum. /ready on any server says why."

      - alert: RookeryNotReady
        expr: rookery_ready == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is not ready. Its /ready says why."

      - alert: RookeryVoterMissing
        expr: synced_followers + 1 < rookery_voters
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.job }} has only {{ $value }} synced voters, so it tolerates fewer failures."

      - alert: RookeryFrequentElections
        expr: increase(rookery_election_duration_seconds_count[15m]) > 4
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps losing its leader. The console lists the causes."

      - alert: RookeryFollowerLagging
        expr: rookery_follower_lag_entries > 100000
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "Server {{ $labels.server }} of {{ $labels.job }} is {{ $value }} entries behind."

      - alert: RookerySlowDisk
        expr: histogram_quantile(0.99, rate(rookery_fsync_duration_seconds_bucket[5m])) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Log writes on {{ $labels.instance }} are slow: p99 is over 250 ms."

      - alert: RookerySlowCommits
        expr: histogram_quantile(0.99, rate(rookery_commit_duration_seconds_bucket[5m])) > 0.5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Commits in {{ $labels.job }} are slow: p99 is over 500 ms."

      - alert: RookeryStalling
        expr: histogram_quantile(0.99, rate(rookery_event_loop_delay_seconds_bucket[5m])) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} pauses for over 250 ms at a time. It may be short of CPU."

      - alert: RookeryFileDescriptorsLow
        expr: open_file_descriptor_count / max_file_descriptor_count > 0.8 and rookery_ready
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has used over 80% of its file descriptors."

      - alert: RookeryQuotaNearlyFull
        expr: max by (job, path, resource, limit) (rookery_quota_used_ratio) > 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.path }} has used over 90% of its {{ $labels.limit }} {{ $labels.resource }} quota."

# promtool test rules deploy/alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: a healthy ensemble raises nothing, nor does a quick election
    interval: 1m
    input_series:
      - { series: 'up{job="rookery", instance="a"}', values: 1x20 }
      - { series: 'rookery_role{job="rookery", instance="a", role="leading"}', values: 1x20 }
      - { series: 'rookery_ready{job="rookery", instance="a"}', values: 1x9 0 1x9 }
      - { series: 'synced_followers{job="rookery", instance="a"}', values: 2x20 }
      - { series: 'rookery_voters{job="rookery", instance="a"}', values: 3x20 }
      - { series: 'rookery_election_duration_seconds_count{job="rookery", instance="a"}', values: 1x9 2x10 }
    alert_rule_test:
      - { alertname: RookeryDown, eval_time: 10m, exp_alerts: [] }
      - { alertname: RookeryNoLeader, eval_time: 10m, exp_alerts: [] }
      - { alertname: RookeryNotReady, eval_time: 10m, exp_alerts: [] }
      - { alertname: RookeryVoterMissing, eval_time: 10m, exp_alerts: [] }
      - { alertname: RookeryFrequentElections, eval_time: 10m, exp_alerts: [] }

  - name: a leader without a quorum counts as no leader
    interval: 1m
    input_series:
      - { series: 'up{job="rookery", instance="b"}', values: 0x10 }
      - { series: 'rookery_role{job="rookery", instance="a", role="leading"}', values: 1x10 }
      - { series: 'rookery_ready{job="rookery", instance="a"}', values: 0x10 }
    alert_rule_test:
      - alertname: RookeryDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: b }
            exp_annotations: { summary: "b cannot be scraped." }
      - alertname: RookeryNoLeader
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical, job: rookery }
            exp_annotations: { summary: "rookery has no leader with a quorum. /ready on any server says why." }
      - alertname: RookeryNotReady
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a }
            exp_annotations: { summary: "a is not ready. Its /ready says why." }

  - name: a struggling ensemble
    interval: 1m
    input_series:
      - { series: 'rookery_ready{job="rookery", instance="a"}', values: 1x15 }
      - { series: 'synced_followers{job="rookery", instance="a"}', values: 1x15 }
      - { series: 'rookery_voters{job="rookery", instance="a"}', values: 3x15 }
      - { series: 'rookery_election_duration_seconds_count{job="rookery", instance="a"}', values: 0+1x15 }
      - { series: 'rookery_follower_lag_entries{job="rookery", instance="a", server="2"}', values: 200000x15 }
      - { series: 'rookery_fsync_duration_seconds_bucket{job="rookery", instance="a", le="1"}', values: 0x15 }
      - { series: 'rookery_fsync_duration_seconds_bucket{job="rookery", instance="a", le="+Inf"}', values: 0+9x15 }
      - { series: 'rookery_commit_duration_seconds_bucket{job="rookery", instance="a", le="1"}', values: 0x15 }
      - { series: 'rookery_commit_duration_seconds_bucket{job="rookery", instance="a", le="+Inf"}', values: 0+9x15 }
      - { series: 'rookery_event_loop_delay_seconds_bucket{job="rookery", instance="a", le="1"}', values: 0x15 }
      - { series: 'rookery_event_loop_delay_seconds_bucket{job="rookery", instance="a", le="+Inf"}', values: 0+9x15 }
      - { series: 'open_file_descriptor_count{job="rookery", instance="a"}', values: 900x15 }
      - { series: 'max_file_descriptor_count{job="rookery", instance="a"}', values: 1024x15 }
      - { series: 'rookery_quota_used_ratio{job="rookery", path="/a", resource="count", limit="hard"}', values: 1x15 }
    alert_rule_test:
      - alertname: RookeryVoterMissing
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a }
            exp_annotations: { summary: "rookery has only 2 synced voters, so it tolerates fewer failures." }
      - alertname: RookeryFrequentElections
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a }
            exp_annotations: { summary: "a keeps losing its leader. The console lists the causes." }
      - alertname: RookeryFollowerLagging
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a, server: 2 }
            exp_annotations: { summary: "Server 2 of rookery is 200000 entries behind." }
      - alertname: RookerySlowDisk
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a }
            exp_annotations: { summary: "Log writes on a are slow: p99 is over 250 ms." }
      - alertname: RookerySlowCommits
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a }
            exp_annotations: { summary: "Commits in rookery are slow: p99 is over 500 ms." }
      - alertname: RookeryStalling
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a }
            exp_annotations: { summary: "a pauses for over 250 ms at a time. It may be short of CPU." }
      - alertname: RookeryFileDescriptorsLow
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, instance: a }
            exp_annotations: { summary: "a has used over 80% of its file descriptors." }
      - alertname: RookeryQuotaNearlyFull
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, job: rookery, path: /a, resource: count, limit: hard }
            exp_annotations: { summary: "/a has used over 90% of its hard count quota." }

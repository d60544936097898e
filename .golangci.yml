version: "2"

run:
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - lll
    - nilnesserr
    - nolintlint
    - reassign
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - wastedassign

  exclusions:
    presets: [comments, std-error-handling]
    paths: [node_modules]
    rules:
      # The owner of a test client closes its bodies in a cleanup, which the linter can't follow.
      - path: _test\.go$
        linters: [bodyclose]
      # A struct tag can't be continued on another line, and a flag's help is in its tag.
      - source: '`.*\bhelp:".*`$'
        linters: [lll]

  settings:
    lll:
      line-length: 120
      tab-width: 4

    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports point one way: main, app, graph, jobs, store, seats. Tests may import anything.
    # "lax" allows whatever is not denied, and the longest matching prefix wins.
    depguard:
      rules:
        main:
          list-mode: lax
          files: ["${config-path}/*.go", "!$test"]
          deny: &this-module
            - pkg: github.com/seatwarden/seatwarden
              desc: imports point one way; see docs/internals/architecture.md
          allow:
            - github.com/seatwarden/seatwarden/internal/app
        below-app:
          list-mode: lax
          files:
            - ${config-path}/graph/**
            - ${config-path}/internal/**
            - "!${config-path}/internal/app/**"
            - "!$test"
          deny:
            - pkg: github.com/seatwarden/seatwarden/internal/app$
              desc: internal/app wires the other packages together, and only main imports it
        below-graph:
          list-mode: lax
          files:
            - ${config-path}/internal/**
            - "!${config-path}/internal/app/**"
            - "!$test"
          deny:
            - pkg: github.com/seatwarden/seatwarden/graph
              desc: only internal/app imports the resolvers
        graph:
          list-mode: lax
          files: ["${config-path}/graph/**", "!$test"]
          deny:
            - pkg: github.com/seatwarden/seatwarden/jobs
              desc: a mutation leaves a job row through store, and never does a job's work
            - &no-bun
              pkg: github.com/uptrace/bun
              desc: SQL belongs in store
            - &no-pgx
              pkg: github.com/jackc/pgx
              desc: SQL belongs in store
        jobs:
          list-mode: lax
          files: ["${config-path}/jobs/**", "!$test"]
          deny:
            - pkg: github.com/seatwarden/seatwarden/graph
              desc: jobs know nothing of GraphQL
            - pkg: github.com/seatwarden/seatwarden/internal/app$
              desc: internal/app wires the other packages together, and only main imports it
            - *no-bun
            - *no-pgx
        store:
          list-mode: lax
          files: ["${config-path}/store/**", "!$test"]
          deny: *this-module
          allow:
            - github.com/seatwarden/seatwarden/store
            - github.com/seatwarden/seatwarden/migrations
            - github.com/seatwarden/seatwarden/internal/address
            - github.com/seatwarden/seatwarden/internal/messages
            - github.com/seatwarden/seatwarden/internal/refusal
            - github.com/seatwarden/seatwarden/internal/seats
            - github.com/seatwarden/seatwarden/internal/sleep
        store-operations:
          list-mode: lax
          files: ["${config-path}/store/*.go", "${config-path}/store/{credentials,directory,exporter,importer,outbox}/**", "!$test"]
          deny:
            - pkg: github.com/jackc/pgx
              desc: the operations use bun; prepared statements belong under store/internal
        store-parts:
          list-mode: lax
          files: ["${config-path}/store/internal/{pg,search}/**", "!$test"]
          deny: *this-module
          allow:
            - github.com/seatwarden/seatwarden/migrations
            - github.com/seatwarden/seatwarden/internal/sleep
        live:
          list-mode: lax
          files: ["${config-path}/internal/live/**", "!$test"]
          deny: *this-module
          allow:
            - github.com/seatwarden/seatwarden/internal/messages
            - github.com/seatwarden/seatwarden/internal/refusal
            - github.com/seatwarden/seatwarden/internal/seats
            - github.com/seatwarden/seatwarden/internal/sleep
        transports:
          list-mode: lax
          files: ["${config-path}/internal/transport/**", "!$test"]
          deny: *this-module
          allow:
            - github.com/seatwarden/seatwarden/internal/messages
            - github.com/seatwarden/seatwarden/internal/shares
        leaves:
          list-mode: lax
          files: ["${config-path}/{migrations,internal/{address,localdb,messages,refusal,shares,sleep,wholefile}}/**", "!$test"]
          deny: *this-module
          allow:
            - github.com/seatwarden/seatwarden/internal/messages
            - github.com/seatwarden/seatwarden/internal/wholefile
            - github.com/seatwarden/seatwarden/internal/sleep
        web:
          list-mode: lax
          files: ["${config-path}/web/**", "!$test"]
          deny: *this-module
          allow:
            - github.com/seatwarden/seatwarden/internal/messages
            - github.com/seatwarden/seatwarden/internal/product
        seats:
          list-mode: strict
          files: ["${config-path}/internal/seats/**", "!$test"]
          allow:
            - $gostd
            - github.com/seatwarden/seatwarden/internal/address
            - github.com/seatwarden/seatwarden/internal/messages
            - github.com/seatwarden/seatwarden/internal/refusal

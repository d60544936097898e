version: 2
project_name: seatwarden

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w"]
    mod_timestamp: "{{ .CommitTimestamp }}"

snapshot:
  version_template: "{{ .Env.VERSION }}"

archives:
  - formats: [tar.gz]
    files: [LICENSE, "*.md", docs, packaging/seatwarden.service]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    description: Self-hosted GraphQL server that manages paid seats
    maintainer: Seatwarden contributors <seatwarden@users.noreply.github.com>
    license: MIT
    section: web
    dependencies:
      - adduser
      - ca-certificates
      - postgresql (>= 15) | postgresql-18 | postgresql-17 | postgresql-16 | postgresql-15
    contents:
      - src: packaging/seatwarden.service
        dst: /usr/lib/systemd/system/seatwarden.service
        file_info: { mode: 0644 }
      - src: packaging/seatwarden.env
        dst: /etc/seatwarden/seatwarden.env
        type: config|noreplace
        file_info: { mode: 0600 }
      - src: LICENSE
        dst: /usr/share/doc/seatwarden/copyright
        file_info: { mode: 0644 }
    scripts:
      postinstall: packaging/postinst
      preremove: packaging/prerm
      postremove: packaging/postrm

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  draft: true

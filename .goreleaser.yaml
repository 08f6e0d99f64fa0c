# What packaging/release builds into dist/. Nothing is published.
version: 2
project_name: houserook

before:
  hooks:
    - packaging/generate

builds:
  - main: ./cmd/houserook
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/houserook/houserook/internal/cli.released={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: 'houserook_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - NOTICE
      - README.md
      - docs
      - { src: packaging/generated/THIRD-PARTY.txt, strip_parent: true }
      - { src: packaging/generated/completions/*, dst: completions, strip_parent: true }

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: games
    priority: optional
    license: MIT
    maintainer: The Houserook maintainers
    description: |-
      chess server for any house rules, with a web app
      Houserook plays standard chess, Advanced Chess and Deck Chess in a browser,
      against friends or the computer. It keeps its games in /var/lib/houserook.
    dependencies: [passwd, init-system-helpers]
    mtime: "{{ .CommitDate }}"
    contents:
      - { src: packaging/debian/houserook.service, dst: /lib/systemd/system/houserook.service }
      # It may hold the database's password, and only systemd reads it.
      - { src: packaging/debian/settings, dst: /etc/default/houserook, type: config, file_info: { mode: 0600 } }
      - { src: packaging/generated/completions/houserook.bash, dst: /usr/share/bash-completion/completions/houserook }
      - { src: packaging/generated/completions/houserook.zsh, dst: /usr/share/zsh/vendor-completions/_houserook }
      - { src: packaging/generated/completions/houserook.fish, dst: /usr/share/fish/vendor_completions.d/houserook.fish }
      - { src: LICENSE, dst: /usr/share/doc/houserook/copyright }
      - { src: NOTICE, dst: /usr/share/doc/houserook/NOTICE }
      - { src: packaging/generated/THIRD-PARTY.txt, dst: /usr/share/doc/houserook/THIRD-PARTY.txt }
      - { src: docs/hosts/hosting.md, dst: /usr/share/doc/houserook/hosting.md }
      - { src: docs/hosts/server.md, dst: /usr/share/doc/houserook/server.md }
    scripts:
      postinstall: packaging/debian/postinst
      preremove: packaging/debian/prerm
      postremove: packaging/debian/postrm

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ incpatch .Version }}-dev.{{ .CommitTimestamp }}.g{{ .ShortCommit }}{{ if .IsGitDirty }}.dirty{{ end }}"

changelog:
  disable: true

release:
  disable: true

version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # The layers, from the top. Each rule lists the folders below one layer, and denies them that layer. Tests are exempt.
    depguard:
      rules:
        below-tools:
          files: ["!$test", "${base-path}/{cmd,examples,internal,game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/tools
            - pkg: github.com/houserook/houserook/test
        below-cli:
          files: ["!$test", "${base-path}/{internal/{service,club,play,lab,learn,computer,words,core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/cli
        below-service:
          files: ["!$test", "${base-path}/{internal/{club,play,lab,learn,computer,words,core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/service
        below-club:
          files: ["!$test", "${base-path}/{internal/{play,lab,learn,computer,words,core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/club
        below-play:
          files: ["!$test", "${base-path}/{internal/{lab,learn,computer,words,core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/play
        below-lab:
          files: ["!$test", "${base-path}/{internal/{learn,computer,words,core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/lab
        below-learn:
          files: ["!$test", "${base-path}/{internal/{computer,words,core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/learn
        below-computer:
          files: ["!$test", "${base-path}/{internal/{words,core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/computer
        below-words:
          files: ["!$test", "${base-path}/{internal/{core,text},game,pgn,chess,rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/words
        below-public:
          files: ["!$test", "${base-path}/{internal/{core,text},rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/game
            - pkg: github.com/houserook/houserook/pgn
            - pkg: github.com/houserook/houserook/chess
        below-compiled:
          files: ["!$test", "${base-path}/{internal/{core/board,core/betza,text},rules}/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/core/compile
            - pkg: github.com/houserook/houserook/internal/core/deck
            - pkg: github.com/houserook/houserook/internal/core/opening
        below-rules:
          files: ["!$test", "${base-path}/internal/{core/board,core/betza,text}/**"]
          deny:
            - pkg: github.com/houserook/houserook/rules
        below-board:
          files: ["!$test", "${base-path}/internal/text/**"]
          deny:
            - pkg: github.com/houserook/houserook/internal/core/board
            - pkg: github.com/houserook/houserook/internal/core/betza
  exclusions:
    presets:
      - std-error-handling
    paths:
      - web/node_modules
formatters:
  enable:
    - gofmt
    - goimports

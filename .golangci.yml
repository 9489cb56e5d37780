version: "2"
run:
  tests: true
  timeout: 20m
linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [depguard, errorlint, misspell, unconvert, unparam]
  settings:
    misspell:
      ignore-rules: [mitre]
    depguard:
      rules:
        fyne:
          files: ["$all", "!**/editor/**"]
          deny: [{pkg: fyne.io/, desc: "Fyne belongs to editor, editor/panels and editor/glview"}]
        opengl:
          files: ["$all", "!**/runtime/picture/raster/**"]
          deny: [{pkg: github.com/go-gl/gl/, desc: "OpenGL belongs to runtime/picture/raster"}]
        yaml:
          files: ["$all", "!**/levels/*.go"]
          deny: [{pkg: gopkg.in/yaml, desc: "YAML belongs to levels"}]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]

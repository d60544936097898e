schema: [../schema.graphqls]
exec:
  filename: generated/generated.go
  package: generated
autobind: [github.com/seatwarden/seatwarden/bench/peers/golang/model]
skip_mod_tidy: true
skip_validation: true
omit_complexity: true
omit_root_models: true
omit_gqlgen_version_in_file_notice: true
model:
  filename: model/generated.go
  package: model
models:
  ID: { model: github.com/99designs/gqlgen/graphql.ID }
  Int: { model: github.com/99designs/gqlgen/graphql.Int }

schema:
  - graph/schema/*.graphqls

exec:
  filename: graph/generated/generated.go
  package: generated
  # gqlgen starts a goroutine for each element of a list, up to this many at once.
  worker_limit: 8

model:
  filename: graph/model/generated.go
  package: model

skip_mod_tidy: true
skip_validation: true
omit_complexity: true
omit_root_models: true
omit_enum_json_marshalers: true
omit_gqlgen_version_in_file_notice: true

autobind:
  - github.com/seatwarden/seatwarden/graph/model

models:
  ID: { model: github.com/99designs/gqlgen/graphql.ID }
  Int: { model: github.com/99designs/gqlgen/graphql.Int }
  Date: { model: github.com/seatwarden/seatwarden/internal/seats.Date }
  Time: { model: github.com/seatwarden/seatwarden/graph/model.Time }
  Role: { model: github.com/seatwarden/seatwarden/internal/seats.Role }
  Group:
    fields:
      root: { resolver: true }
  # For these, null clears the value and leaving the field out keeps it.
  UserInput:
    fields:
      username: { omittable: true }
      name: { omittable: true }
      email: { omittable: true }
      locale: { omittable: true }
  UpdateMembersInput:
    fields:
      expiresOn: { omittable: true }
  SetPlanInput:
    fields:
      termEndsOn: { omittable: true }
      purchaseUrl: { omittable: true }
      paymentUrl: { omittable: true }
      trialEndsOn: { omittable: true }
      dormantAfterDays: { omittable: true }
  PurchaseAddOnInput:
    fields:
      expiresOn: { omittable: true }
      purchaseXid: { omittable: true }
      family: { omittable: true }
  UpdateAddOnPolicyInput:
    fields:
      autoAssignGroupIds: { omittable: true }
      reclaimAfterIdleDays: { omittable: true }

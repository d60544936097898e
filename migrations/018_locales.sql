-- +goose Up

-- A BCP 47 tag, or empty.
ALTER TABLE users ADD COLUMN locale text NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN locale text NOT NULL DEFAULT '';
ALTER TABLE invitations ADD COLUMN locale text NOT NULL DEFAULT '';

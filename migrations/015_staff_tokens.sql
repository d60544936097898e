-- +goose Up

CREATE INDEX user_tokens_by_staff_name ON user_tokens (staff_name) WHERE staff_name IS NOT NULL;

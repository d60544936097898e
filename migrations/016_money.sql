-- +goose Up

-- settled_as is a seats.Settlement, or '' while nobody has dealt with what is owed. Terms that ended before there
-- was a way to say so count as settled.
ALTER TABLE terms ADD settled_as text NOT NULL DEFAULT 'ASSUMED';
ALTER TABLE terms ALTER settled_as SET DEFAULT '';

ALTER TABLE stripe_subscriptions RENAME TO subscription_hints;
ALTER INDEX stripe_subscriptions_pkey RENAME TO subscription_hints_pkey;
ALTER INDEX stripe_subscriptions_by_id RENAME TO subscription_hints_by_id;
ALTER INDEX stripe_subscriptions_due RENAME TO subscription_hints_due;

-- state.stripe becomes a seats.BillingState. Until an item is read again, it is taken to be as its plan or purchase
-- says. Every subscription that has named the group counts as seen, so that none is held.
UPDATE roots SET state = (state - 'stripe') || jsonb_build_object('billing', jsonb_strip_nulls(
    ((state -> 'stripe') - 'items') || jsonb_build_object(
        'heardAt', state #> '{stripe,syncAt}',
        'items', (
            SELECT jsonb_agg(item || jsonb_build_object(
                'state', CASE WHEN item -> 'addOn' IS NULL AND state #> '{plan,trialEndsOn}' IS NOT NULL
                    THEN 'ON_TRIAL' ELSE 'PAID' END,
                'id', purchase -> 'xid', 'quantity', quantity, 'paidFor', quantity,
                'periodEnd', (state #>> '{plan,termEndsOn}') || 'T00:00:00Z') ORDER BY place)
            FROM jsonb_array_elements(state #> '{stripe,items}') WITH ORDINALITY AS items(item, place)
            LEFT JOIN jsonb_array_elements(state -> 'purchases') purchase ON purchase -> 'addOn' = item -> 'addOn'
            CROSS JOIN LATERAL (SELECT coalesce((purchase ->> 'quantity')::integer, greatest(
                (state #>> '{plan,seats}')::integer,
                CASE WHEN state #>> '{plan,seatControl}' = 'FOLLOW_USE' THEN used END))) AS bought(quantity)),
        'subscriptions', (
            SELECT jsonb_agg(jsonb_build_object('id', id, 'gavePlan', true, 'charging', gives) ORDER BY id)
            FROM (
                SELECT id, bool_or(gives) AS gives FROM (
                    SELECT item ->> 'subscriptionId', true FROM jsonb_array_elements(state #> '{stripe,items}') item
                    UNION ALL
                    SELECT id, false FROM subscription_hints WHERE group_id = roots.group_id AND due_at IS NULL
                ) AS named(id, gives) GROUP BY id) AS seen))))
WHERE state -> 'stripe' IS NOT NULL;

-- The daily pass comes at once, and reads what the items lack.
UPDATE jobs SET run_at = run_at - interval '1 day' WHERE kind = 'SCAN_STRIPE';

-- What two more filters of Query.customers go by.
ALTER TABLE roots
    ADD unsettled boolean GENERATED ALWAYS AS (state -> 'unsettledTerms' IS NOT NULL) STORED,
    ADD billing_problem boolean GENERATED ALWAYS AS (state #> '{billing,problems}' IS NOT NULL) STORED;
CREATE INDEX roots_unsettled ON roots (sort_name, group_id) WHERE unsettled;
CREATE INDEX roots_with_billing_problem ON roots (sort_name, group_id) WHERE billing_problem;

-- Dormant people and unsettled terms against their counters, seats against their families, and the billing job
-- against its row.
SELECT id, format('%s dormant people are counted, and there are %s', counted, coalesce(size, 0))
FROM (SELECT id, coalesce((state #>> '{dormancy,people}')::int, 0) AS counted FROM roots) r
LEFT JOIN (SELECT root_id AS id, count(*) AS size FROM people WHERE dormant GROUP BY 1) p USING (id)
WHERE counted <> coalesce(size, 0)

UNION ALL
SELECT id, 'people are dormant, the plan has no dormantAfterDays, and no job will wake them' FROM roots
WHERE state #> '{dormancy,people}' IS NOT NULL AND state #> '{plan,dormantAfterDays}' IS NULL
    AND state #> '{dormancy,checkAt}' IS NULL

UNION ALL
SELECT r.id, format('user %s holds %s add-ons of the family %s', s.user_id, count(*), purchase ->> 'family')
FROM roots r, jsonb_array_elements(r.state -> 'purchases') purchase, seats s
WHERE purchase ->> 'family' IS NOT NULL AND s.add_on = purchase ->> 'addOn' AND s.state = 'ASSIGNED' AND s.root_id = r.id
GROUP BY r.id, s.user_id, purchase ->> 'family' HAVING count(*) > 1

UNION ALL
SELECT root_id, format('user %s is named for %s and is not waiting', user_id, add_on) FROM seats
WHERE named AND state <> 'WAITING'

UNION ALL
SELECT id, 'it has work for the billing job and no job' FROM roots
WHERE state #> '{billing,syncAt}' IS NOT NULL AND NOT EXISTS (SELECT FROM jobs WHERE root_id = id AND kind = ?sync_billing)

UNION ALL
SELECT id, format('%s unsettled terms are counted, and there are %s', counted, coalesce(size, 0))
FROM (SELECT id, coalesce((state ->> 'unsettledTerms')::int, 0) AS counted FROM roots) r
LEFT JOIN (SELECT root_id AS id, count(*) AS size FROM terms WHERE owed > 0 AND settled_as = '' GROUP BY 1) t USING (id)
WHERE counted <> coalesce(size, 0)

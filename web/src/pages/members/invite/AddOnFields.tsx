import { Checkbox, Input, Stack } from "@mantine/core";
import { type AddOn, useGroup } from "../../../group/context";
import { useWords } from "../../../language/useWords";
import type { Words } from "../../../language/words";
import { ChoiceField } from "../../../ui/fields";

interface Props {
  value: string[];
  onChange: (addOns: string[]) => void;
}

const withFree = (t: Words, { name, quantity, assigned }: AddOn) =>
  t("invite.addOnFree", { addOn: name, free: Math.max(quantity - assigned, 0) });

const reachesAll = ({ autoAssign, autoAssignGroupIds }: AddOn) =>
  autoAssign && autoAssignGroupIds.length === 0;

/** The add-ons to put new members in line for: one choice for each family, and a box for each other. */
export function AddOnFields({ value, onChange }: Props) {
  const t = useWords();
  const offered =
    useGroup().addOnPurchases?.filter(({ addOn, active }) => active || value.includes(addOn)) ?? [];
  const families = [...Map.groupBy(offered, ({ family }) => family)].filter(([family]) => family);
  const singles = offered.filter(
    (addOn) => !addOn.family && (!reachesAll(addOn) || value.includes(addOn.addOn)),
  );
  const choose = (among: AddOn[], key: string) =>
    onChange([...value.filter((kept) => !among.some(({ addOn }) => addOn === kept)), ...(key ? [key] : [])]);
  if (families.length + singles.length === 0) return null;
  return (
    <div className="columns">
      {families.map(([family, types]) => {
        const automatic = types.find(reachesAll);
        const others = types.filter((type) => type !== automatic || value.includes(type.addOn));
        return (
          <ChoiceField
            key={family}
            label={
              families.length > 1 ? t("invite.seatTypeOf", { family: family ?? "" }) : t("invite.seatType")
            }
            description={t("invite.addOnsHint")}
            choices={{
              "": automatic ? withFree(t, automatic) : t("invite.noSeatType"),
              ...Object.fromEntries(others.map((type) => [type.addOn, withFree(t, type)])),
            }}
            value={types.find(({ addOn }) => value.includes(addOn))?.addOn ?? ""}
            onChange={(key) => choose(types, key)}
          />
        );
      })}
      {singles.length > 0 && (
        <Input.Wrapper
          label={t("invite.addOns")}
          labelElement="div"
          inputWrapperOrder={["label", "input", "description"]}
          description={t("invite.addOnsHint")}
        >
          <Stack gap={6} my={6}>
            {singles.map((single) => (
              <Checkbox
                key={single.addOn}
                label={withFree(t, single)}
                checked={value.includes(single.addOn)}
                onChange={({ target }) => choose([single], target.checked ? single.addOn : "")}
              />
            ))}
          </Stack>
        </Input.Wrapper>
      )}
    </div>
  );
}

import { useReadOnly } from "../../api/viewer";
import type { SeatRowFragment as Person } from "../../gql/graphql";
import type { AddOn } from "../../group/context";
import { useWords } from "../../language/useWords";
import { useOpenDialog } from "../../ui/dialogs";
import { ChoiceField } from "../../ui/fields";
import { AssignDialog, UnassignDialog } from "./seatDialogs";

/** The one of these add-ons that the person holds. */
const heldOf = (types: AddOn[], { seats }: Person) =>
  types.find(({ addOn }) => seats.some((seat) => seat.addOn === addOn && seat.state === "ASSIGNED"));

/** A person's seat of a family, as one choice. It shows what they hold until the server has changed that. */
export function SeatType({ types, person }: { types: AddOn[]; person: Person }) {
  const t = useWords();
  const open = useOpenDialog();
  const held = heldOf(types, person);
  const users = [person.user];
  const offered = types.filter((type) => type.active || type === held);
  return (
    <ChoiceField
      size="xs"
      miw={130}
      aria-label={t("addOn.seatTypeOf", { name: person.user.username || person.user.name })}
      disabled={useReadOnly() || !person.eligible}
      choices={{ "": t("seat.none"), ...Object.fromEntries(offered.map(({ addOn, name }) => [addOn, name])) }}
      value={held?.addOn ?? ""}
      onChange={(addOn) => {
        if (addOn) open(<AssignDialog addOn={addOn} users={users} />);
        else if (held) open(<UnassignDialog addOn={held.addOn} users={users} />);
      }}
    />
  );
}

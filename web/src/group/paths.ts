const inGroup = (page: string) => (group: { fullPath: string }) =>
  `/groups/${encodeURI(group.fullPath)}/-/${page}`;

export const membersPath = inGroup("group_members");
export const usagePath = inGroup("usage_quotas");
export const membersCsv = inGroup("members.csv");
export const seatsCsv = inGroup("seats.csv");
export const timelineCsv = inGroup("timeline.csv");

/** Prefixed, so that no add-on's key can be mistaken for another tab of Usage quotas. */
export const addOnTab = (addOn: string) => `add-on.${addOn}`;

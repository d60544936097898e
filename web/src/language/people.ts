/** The arguments of a message that names one person, or counts several. */
export const who = (users: { name: string }[]) => ({ count: users.length, name: users[0]?.name });

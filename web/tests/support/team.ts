import type { Server } from "./server";

let teams = 0;

/** A top-level group that the demo's ana owns, set up through the API. */
export class Team {
  private constructor(
    private readonly server: Server,
    readonly id: string,
  ) {}

  static async create(server: Server, name = "Rocket") {
    const id = `team-${++teams}`;
    await server.call("createGroup", { id, name, path: id, ownerId: "ana" });
    return new Team(server, id);
  }

  get members() {
    return `/groups/${this.id}/-/group_members`;
  }

  get usage() {
    return `/groups/${this.id}/-/usage_quotas`;
  }

  get settings() {
    return `/groups/${this.id}/-/settings`;
  }

  get mySeats() {
    return `/groups/${this.id}/-/my_seats`;
  }

  get duoPro() {
    return `${this.usage}?tab=add-on.code_suggestions`;
  }

  async child(name: string, kind: "GROUP" | "PROJECT") {
    const path = name.toLowerCase();
    const id = `${this.id}/${path}`;
    await this.server.call("createGroup", { id, name, path, kind, parentId: this.id });
    return new Team(this.server, id);
  }

  plan(seats: number, settings: object = {}) {
    return this.server.call("setPlan", { groupId: this.id, name: "Premium", seats, ...settings });
  }

  resize(seats: number) {
    return this.server.call("updateSeats", { groupId: this.id, seats });
  }

  addOn(quantity: number, settings: object = {}) {
    return this.server.call("purchaseAddOn", {
      groupId: this.id,
      addOn: "code_suggestions",
      name: "Duo Pro",
      quantity,
      ...settings,
    });
  }

  add(userIds: string[], role = "DEVELOPER") {
    return this.server.call("inviteMembers", { groupId: this.id, userIds, role });
  }

  remove(userIds: string[]) {
    return this.server.call("removeMembers", { groupId: this.id, userIds });
  }

  /** Gives the link of each invitation. */
  async invite(emails: string[]) {
    const { outcomes } = await this.server.call<{ outcomes: { acceptUrl: string }[] }>(
      "inviteMembers",
      { groupId: this.id, emails },
      "outcomes { acceptUrl }",
    );
    return outcomes.map(({ acceptUrl }) => acceptUrl);
  }

  /** Gives the path of a new join link, and its token. */
  async joinLink(settings: object = {}) {
    const input = { groupId: this.id, ...settings };
    const { token } = await this.server.call<{ token: string }>("createJoinLink", input, "token");
    return { token, path: `/join?token=${token}` };
  }

  /** Makes users who belong nowhere yet, and gives their ids, which are their usernames too. */
  async newUsers(count: number) {
    const users = Array.from({ length: count }, (_, index) => {
      const serial = String(index + 1).padStart(5, "0");
      return { id: `u${serial}.${this.id}`, username: `u${serial}.${this.id}`, name: `User ${serial}` };
    });
    await this.server.call("upsertUsers", { users });
    return users.map(({ id }) => id);
  }
}

export interface Roles {
  isAdmin: boolean;
  isStaff: boolean;
}

/** An admin may do all that the staff do. */
export function worksTheDesk(user: Roles | undefined): boolean {
  return user !== undefined && (user.isAdmin || user.isStaff);
}

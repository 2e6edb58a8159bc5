export interface UserRow {
  id: string;
  name: string;
  /** Normalised, so that the unique index ignores case. */
  email: string;
  /** The folded name, then the folded e-mail: what the admin's list searches and sorts on. */
  search_text: string;
  password_hash: string;
  is_admin: number;
  is_staff: number;
  created_at: number;
}

export interface UserTables {
  users: UserRow;
  tokens: { digest: string; user_id: string; created_at: number; expires_at: number };
  /** One link an account, so that a newer one voids the last. */
  password_resets: { user_id: string; digest: string; expires_at: number };
  /** The open orders of customers who have left, to be anonymised when they close. */
  pending_erasures: { order_number: number };
}

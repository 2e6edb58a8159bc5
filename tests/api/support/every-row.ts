/** The whole database, by table, in a form that can be compared. */
export async function everyRow(db) {
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

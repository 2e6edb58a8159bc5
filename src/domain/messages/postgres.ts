/** None quotes DATABASE_URL, which holds a password. */
export const postgresMessages = {
  urlInvalid:
    'DATABASE_URL doit avoir la forme postgres://utilisateur:mot-de-passe@hôte:5432/base. Dans le mot de passe, écrivez %23 pour #, %2F pour /, %3F pour ? et %25 pour %.',
  unreachable: (code: string): string =>
    `Impossible de joindre PostgreSQL${code && ` (${code})`}. Vérifiez qu'il est démarré, ainsi que l'hôte, le port et le mode SSL dans DATABASE_URL.`,
  certificateRefused: (code: string): string =>
    `Le certificat de PostgreSQL est refusé (${code}). Dans DATABASE_URL, indiquez le fichier de son autorité avec sslrootcert, et un hôte que ce certificat nomme.`,
  certificateUnreadable: (path: string): string =>
    `Impossible de lire « ${path} », que nomme DATABASE_URL. Vérifiez ce chemin et ses droits.`,
  signInRefused:
    "PostgreSQL refuse la connexion. Vérifiez l'utilisateur et le mot de passe dans DATABASE_URL.",
  databaseMissing:
    "La base nommée dans DATABASE_URL n'existe pas. Créez-la avec « createdb », ou corrigez son nom.",
  rightsMissing:
    "L'utilisateur de DATABASE_URL n'a pas les droits nécessaires sur cette base. Faites-en son propriétaire.",
  tablesTaken:
    "La base nommée dans DATABASE_URL contient les tables d'un autre logiciel. Donnez à la boutique une base vide.",
  wrongEncoding:
    "La base nommée dans DATABASE_URL n'est pas en UTF-8. Créez-la avec « createdb --encoding UTF8 --template template0 ».",
  dataOlder:
    "La base PostgreSQL date d'avant la première version publiée. Ouvrez-la d'abord avec celle-ci.",
  dataNewer:
    "Les données de la base PostgreSQL viennent d'une version plus récente. Mettez Animalerie à jour.",
} as const;

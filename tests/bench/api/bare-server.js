// The baseline. It is given answers of the shop's, and sends them in turn whatever is asked.
import { createServer } from 'node:http';

let answers = [];
let turn = 0;

const server = createServer((_request, response) => {
  turn = (turn + 1) % answers.length;
  const { headers, body } = answers[turn];
  response.writeHead(200, headers).end(body);
});

process.on('message', (given) => {
  answers = given;
  process.send('ready');
});
process.on('disconnect', () => process.exit());
server.listen(0, '127.0.0.1', () => process.send(server.address().port));

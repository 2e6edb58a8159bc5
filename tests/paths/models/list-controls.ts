import { orderList } from '#machines/orders/list.ts';
import { listControlsMachine } from '#machines/shared/list-controls.ts';
import { after } from '../support/model.ts';
import { appAt, goesTo } from '../support/screen-moves.ts';

const { path, sortKeys } = orderList;
export const FIRST_ADDRESS = '/admin/orderlist?keyword=ali&page=4';

export const listControlsModel = {
  machine: listControlsMachine,
  input: { app: appAt(FIRST_ADDRESS), path, sortKeys },
  facts: ({ text, view }) => [text, view.keyword],
  cases: ({ value, context }) => [value, context.text, context.view.keyword],
  moves: {
    'types a name': { type: 'search.typed', text: 'sami ' },
    'types the first name again': { type: 'search.typed', text: ' ali' },
    pauses: after('typingPause'),
    'presses Enter': { type: 'search.submitted' },
    'sorts by total': { type: 'sort.chosen', key: 'total' },
    'filters by status': { type: 'filter.chosen', name: 'status', value: 'new' },
    'asks for ten rows': { type: 'pageSize.chosen', pageSize: 10 },
    'goes back to the first address': goesTo(FIRST_ADDRESS),
    'goes back to the whole list': goesTo('/admin/orderlist?page=3'),
    'leaves the list': goesTo('/admin/userlist?keyword=other'),
  },
};

export const HISTORY_PATH = '/profile?showOrders=true';

export default function StockHistoryPage(_props: { id: string }): null {
  return null;
}

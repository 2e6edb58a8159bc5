import { Suspense, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import {
  DASHBOARD_PATH,
  DISCOUNTS_PATH,
  ORDER_LIST_PATH,
  PRODUCT_LIST_PATH,
  SETTINGS_PATH,
  USER_LIST_PATH,
} from '#domain/admin-links.ts';
import { lazyPage } from '#ui/effects/lazy-page.ts';
import { NotFoundPage } from '#ui/layout/not-found-page.tsx';
import { PageLoading } from '#ui/layout/page-loading.tsx';
import { AdminNavigation } from './admin-navigation.tsx';

const DashboardPage = lazyPage(() => import('./dashboard-page.tsx'));
const DiscountsPage = lazyPage(() => import('./discounts-page.tsx'));
const SettingsPage = lazyPage(() => import('./settings-page.tsx'));
const ProductListPage = lazyPage(() => import('./product-list-page.tsx'));
const ProductEditPage = lazyPage(() => import('./product-edit-page.tsx'));
const OrderListPage = lazyPage(() => import('./order-list-page.tsx'));
const UserListPage = lazyPage(() => import('./user-list-page.tsx'));
const UserEditPage = lazyPage(() => import('./user-edit-page.tsx'));

export default function AdminRoutes(): ReactElement {
  return (
    <>
      <AdminNavigation />
      <Suspense fallback={<PageLoading />}>
        <Switch>
          <Route path={DASHBOARD_PATH} component={DashboardPage} />
          <Route path={DISCOUNTS_PATH} component={DiscountsPage} />
          <Route path={SETTINGS_PATH} component={SettingsPage} />
          <Route path={PRODUCT_LIST_PATH} component={ProductListPage} />
          <Route path="/admin/product/:id/edit">
            {({ id }) => <ProductEditPage key={id} id={id} />}
          </Route>
          <Route path={ORDER_LIST_PATH} component={OrderListPage} />
          <Route path={USER_LIST_PATH} component={UserListPage} />
          <Route path="/admin/user/:id/edit">{({ id }) => <UserEditPage key={id} id={id} />}</Route>
          <Route component={NotFoundPage} />
        </Switch>
      </Suspense>
    </>
  );
}

import { lazy, Suspense, type ReactElement } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { ORDER_LIST_PATH, PRODUCT_LIST_PATH, USER_LIST_PATH } from '#domain/admin-links.ts';
import { NotFoundPage } from '#ui/layout/not-found-page.tsx';
import { PageLoading } from '#ui/layout/page-loading.tsx';
import { AdminNavigation } from './admin-navigation.tsx';

const ProductListPage = lazy(() => import('./product-list-page.tsx'));
const ProductEditPage = lazy(() => import('./product-edit-page.tsx'));
const OrderListPage = lazy(() => import('./order-list-page.tsx'));
const UserListPage = lazy(() => import('./user-list-page.tsx'));
const UserEditPage = lazy(() => import('./user-edit-page.tsx'));

export default function AdminRoutes(): ReactElement {
  return (
    <>
      <AdminNavigation />
      <Suspense fallback={<PageLoading />}>
        <Switch>
          <Route path="/admin">
            <Redirect replace to={PRODUCT_LIST_PATH} />
          </Route>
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

import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { RequireAdmin, RequireUser } from './guards.tsx';
import { NotFoundPage } from './layout/not-found-page.tsx';

const HomePage = lazy(() => import('./shop/home-page.tsx'));
const ShopPage = lazy(() => import('./shop/shop-page.tsx'));
const ProductPage = lazy(() => import('./product/product-page.tsx'));
const CartPage = lazy(() => import('./cart/cart-page.tsx'));
const ShippingPage = lazy(() => import('./checkout/shipping-page.tsx'));
const PlaceOrderPage = lazy(() => import('./checkout/place-order-page.tsx'));
const OrderPage = lazy(() => import('./order/order-page.tsx'));
const LoginPage = lazy(() => import('./account/login-page.tsx'));
const RegisterPage = lazy(() => import('./account/register-page.tsx'));
const ProfilePage = lazy(() => import('./account/profile-page.tsx'));
const SetupPage = lazy(() => import('./account/setup-page.tsx'));
const ContactPage = lazy(() => import('./info/contact-page.tsx'));
const AboutPage = lazy(() => import('./info/about-page.tsx'));
const DeliveryPage = lazy(() => import('./info/delivery-page.tsx'));
const TermsPage = lazy(() => import('./info/terms-page.tsx'));
const PrivacyPage = lazy(() => import('./info/privacy-page.tsx'));
const InspectorPage = lazy(() => import('./inspector/inspector-page.tsx'));
const AdminRoutes = lazy(() => import('./admin/admin-routes.tsx'));

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/shop/:term?" component={ShopPage} />
      <Route path="/search/:term" component={ShopPage} />
      <Route path="/product/:id">{({ id }) => <ProductPage key={id} id={id} />}</Route>
      <Route path="/cart/:id?" component={CartPage} />
      <Route path="/shipping" component={ShippingPage} />
      <Route path="/placeorder" component={PlaceOrderPage} />
      <Route path="/order/:id">{({ id }) => <OrderPage key={id} id={id} />}</Route>
      <Route path="/login" component={LoginPage} />
      <Route path="/register" component={RegisterPage} />
      <Route path="/setup" component={SetupPage} />
      <Route path="/contactus" component={ContactPage} />
      <Route path="/about" component={AboutPage} />
      <Route path="/delivery" component={DeliveryPage} />
      <Route path="/terms" component={TermsPage} />
      <Route path="/privacy" component={PrivacyPage} />
      <Route path="/inspect" component={InspectorPage} />
      <Route path="/profile">
        <RequireUser>
          <ProfilePage />
        </RequireUser>
      </Route>
      <Route path="/admin/*?">
        <RequireAdmin>
          <AdminRoutes />
        </RequireAdmin>
      </Route>
      <Route component={NotFoundPage} />
    </Switch>
  );
}

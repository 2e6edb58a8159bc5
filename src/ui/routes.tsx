import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { lazyPage } from './effects/lazy-page.ts';
import { RequireAdmin, RequireUser } from './guards.tsx';
import { NotFoundPage } from './layout/not-found-page.tsx';

const HomePage = lazyPage(() => import('./shop/home-page.tsx'));
const ShopPage = lazyPage(() => import('./shop/shop-page.tsx'));
const ProductPage = lazyPage(() => import('./product/product-page.tsx'));
const CartPage = lazyPage(() => import('./cart/cart-page.tsx'));
const ShippingPage = lazyPage(() => import('./checkout/shipping-page.tsx'));
const PlaceOrderPage = lazyPage(() => import('./checkout/place-order-page.tsx'));
const OrderPage = lazyPage(() => import('./order/order-page.tsx'));
const LoginPage = lazyPage(() => import('./account/login-page.tsx'));
const RegisterPage = lazyPage(() => import('./account/register-page.tsx'));
const ForgotPasswordPage = lazyPage(() => import('./account/forgot-password-page.tsx'));
const ResetPasswordPage = lazyPage(() => import('./account/reset-password-page.tsx'));
const ProfilePage = lazyPage(() => import('./account/profile-page.tsx'));
const SetupPage = lazyPage(() => import('./account/setup-page.tsx'));
const ContactPage = lazyPage(() => import('./info/contact-page.tsx'));
const AboutPage = lazyPage(() => import('./info/about-page.tsx'));
const DeliveryPage = lazyPage(() => import('./info/delivery-page.tsx'));
const TermsPage = lazyPage(() => import('./info/terms-page.tsx'));
const PrivacyPage = lazyPage(() => import('./info/privacy-page.tsx'));
const InspectorPage = lazyPage(() => import('./inspector/inspector-page.tsx'));
const AdminRoutes = lazyPage(() => import('./admin/admin-routes.tsx'));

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
      <Route path="/forgot-password" component={ForgotPasswordPage} />
      <Route path="/reset-password" component={ResetPasswordPage} />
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

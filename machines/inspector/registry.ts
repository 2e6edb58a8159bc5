import type { AnyStateMachine } from 'xstate';
import { reorderMachine } from '#machines/account/reorder.ts';
import { courierPaymentMachine } from '#machines/admin/courier-payment.ts';
import { listControlsMachine } from '#machines/admin/list-controls.ts';
import { promotionSelectionMachine } from '#machines/admin/promotion-selection.ts';
import { slideEditorMachine } from '#machines/admin/slide-editor.ts';
import { statementImportMachine } from '#machines/admin/statement-import.ts';
import { appearanceMachine } from '#machines/appearance.ts';
import { authMachine } from '#machines/auth.ts';
import { cartMachine } from '#machines/cart.ts';
import { checkoutMachine } from '#machines/checkout.ts';
import { connectionMachine } from '#machines/connection.ts';
import { deskCallMachine } from '#machines/desk/call.ts';
import { deskQueueMachine } from '#machines/desk/queue.ts';
import { orderSelectionMachine } from '#machines/desk/selection.ts';
import { liveMachine } from '#machines/inspector/live.ts';
import { simulationMachine } from '#machines/inspector/simulation.ts';
import { walkMachine } from '#machines/inspector/walk.ts';
import { noticesMachine } from '#machines/notices.ts';
import { orderActionsMachine } from '#machines/order-actions.ts';
import { orderCompletionMachine } from '#machines/order-completion.ts';
import { articleSearchMachine } from '#machines/order-editor/article-search.ts';
import { orderCorrectionMachine } from '#machines/order-editor/correction.ts';
import { orderEntryMachine } from '#machines/order-editor/entry.ts';
import { orderLifecycleMachine } from '#machines/order-lifecycle.ts';
import { productEditMachine } from '#machines/product-edit.ts';
import { settingsMachine } from '#machines/settings.ts';
import { settlementMachine } from '#machines/settlement.ts';
import { commandMachine } from '#machines/shared/command.ts';
import { disclosureMachine } from '#machines/shared/disclosure.ts';
import { formMachine } from '#machines/shared/form.ts';
import { leaveGuardMachine } from '#machines/shared/leave-guard.ts';
import { pictureUploadMachine } from '#machines/shared/picture-upload.ts';
import { requestMachine } from '#machines/shared/request.ts';
import { listingMachine } from '#machines/shop/listing.ts';
import { panelsMachine } from '#machines/shop/panels.ts';
import { productMachine } from '#machines/shop/product.ts';
import { sliderMachine } from '#machines/shop/slider.ts';
import { suggestionsMachine } from '#machines/shop/suggestions.ts';
import { catalogueImportMachine } from '#machines/catalogue-import/machine.ts';
import { shelvesMachine } from '#machines/shelves/shelves.ts';
import { articleEditsMachine } from '#machines/stock/article-edits.ts';

/** Every machine of the shop. A test fails when one is missing. */
export const MACHINE_GROUPS = {
  main: [
    cartMachine,
    checkoutMachine,
    settlementMachine,
    authMachine,
    orderLifecycleMachine,
    orderActionsMachine,
    orderCompletionMachine,
    productEditMachine,
  ],
  shop: [
    reorderMachine,
    listingMachine,
    panelsMachine,
    productMachine,
    sliderMachine,
    suggestionsMachine,
  ],
  admin: [
    deskQueueMachine,
    deskCallMachine,
    orderSelectionMachine,
    orderEntryMachine,
    orderCorrectionMachine,
    articleSearchMachine,
    listControlsMachine,
    promotionSelectionMachine,
    slideEditorMachine,
    courierPaymentMachine,
    statementImportMachine,
    catalogueImportMachine,
    shelvesMachine,
    articleEditsMachine,
  ],
  shared: [
    appearanceMachine,
    connectionMachine,
    noticesMachine,
    settingsMachine,
    commandMachine,
    disclosureMachine,
    formMachine,
    leaveGuardMachine,
    pictureUploadMachine,
    requestMachine,
  ],
  inspector: [simulationMachine, liveMachine, walkMachine],
} satisfies Record<string, AnyStateMachine[]>;

export const MACHINES: AnyStateMachine[] = Object.values(MACHINE_GROUPS).flat();

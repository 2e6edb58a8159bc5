openapi: 3.1.0
info:
  title: Animalerie
  version: 1.0.0
  license: { name: MIT, identifier: MIT }
  description: |
    The shop's whole API. The server takes its routes, request validation and access rules from this
    document, and both the server and the browser are typed from it.

    - Amounts are dinars (1 dt = 1,000 millimes). Dates are UTC. An `_id` is an opaque string.
    - A list is a bare array, paged by `page` and `limit`, with `X-Total-Count` and `Link` headers.
    - Accepted everywhere: a trailing slash, a trailing space after an id, an empty body with or
      without a JSON content type, unknown fields (ignored) and numbers sent as strings.
    - A read that lists a 304 carries an `ETag`, and is never stale. An admin's catalogue has none.
    - JSON of 1 KB or more is compressed for a client that accepts `br` or `gzip`.
    - A refusal changes nothing, and its `message` is French and ready to show.
    - `bearer: [admin]` needs an admin's token, and `bearer: [staff]` that of an admin or of the
      staff. Where `{}` is listed beside `bearer`, the token is optional, and a dead one counts as none.
servers:
  - url: /
tags:
  - { name: shop, description: 'Health, first set-up and settings.' }
  - { name: users, description: Accounts and sessions. }
  - { name: products, description: The catalogue and its reviews. }
  - { name: orders, description: Orders and their lifecycle. }
  - { name: pictures, description: Uploads and their resized copies. }

paths:
  /api/health:
    get:
      operationId: getHealth
      tags: [shop]
      summary: Answers 200 once the shop is ready
      security: []
      responses:
        '200':
          description: The shop is ready.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { const: ok }
              example: { status: ok }
        default: { $ref: '#/components/responses/Failure' }

  /api/setup:
    post:
      operationId: setUpShop
      tags: [shop]
      summary: Create the first admin, with the token of the one-time link
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SetupInput' }
      responses:
        '201': { $ref: '#/components/responses/Session' }
        '400': { $ref: '#/components/responses/Invalid' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }

  /api/settings:
    get:
      operationId: getSettings
      tags: [shop]
      summary: Read the shop's settings
      security: []
      responses:
        '200': { $ref: '#/components/responses/Settings' }
        '304': { $ref: '#/components/responses/Unchanged' }
        default: { $ref: '#/components/responses/Failure' }
    put:
      operationId: updateSettings
      tags: [shop]
      summary: Change the settings that are sent, and keep the others
      security: [{ bearer: [admin] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SettingsInput' }
            example: { shippingFee: 8, freeShippingAbove: 150 }
      responses:
        '200': { $ref: '#/components/responses/Settings' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }

  /api/demo:
    get:
      operationId: getDemo
      tags: [shop]
      summary: Count the demo products that remain
      security: [{ bearer: [admin] }]
      responses:
        '200':
          description: The count. A demo product that the owner has saved is no longer one.
          content:
            application/json:
              schema:
                type: object
                required: [products]
                properties:
                  products: { type: integer }
              example: { products: 60 }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }
    delete:
      operationId: removeDemo
      tags: [shop]
      summary: Remove the demo catalogue for good
      security: [{ bearer: [admin] }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/backup:
    get:
      operationId: downloadBackup
      tags: [shop]
      summary: Download the whole shop, as the file that `animalerie backup` writes
      security: [{ bearer: [admin] }]
      responses:
        '200':
          description: The backup. It holds every customer's details.
          content:
            application/octet-stream: {}
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/dashboard:
    get:
      operationId: getDashboard
      tags: [shop]
      summary: Sum up the shop for its owner
      security: [{ bearer: [admin] }]
      parameters:
        - name: days
          in: query
          description: How many days, up to today in Tunis, the sales figures cover.
          schema: { type: integer, minimum: 1, maximum: 366, default: 30 }
      responses:
        '200':
          description: The figures.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Dashboard' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/slides:
    get:
      operationId: listSlides
      tags: [shop]
      summary: List the home page's slides, in order
      security: [{}, { bearer: [] }]
      parameters:
        - name: includeInactive
          in: query
          description: Lists the slides that are outside their dates too. Ignored without an admin's token.
          schema: { type: boolean }
        - { $ref: '#/components/parameters/Page' }
        - { $ref: '#/components/parameters/Limit' }
      responses:
        '200':
          description: The slides. A shop has at most 20.
          headers:
            X-Total-Count: { $ref: '#/components/headers/TotalCount' }
            Link: { $ref: '#/components/headers/Link' }
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/components/schemas/Slide' } }
        '304': { $ref: '#/components/responses/Unchanged' }
        '400': { $ref: '#/components/responses/Invalid' }
        default: { $ref: '#/components/responses/Failure' }
    post:
      operationId: createSlide
      tags: [shop]
      summary: Add a slide, last unless it has a `position`
      security: [{ bearer: [admin] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SlideInput' }
      responses:
        '201': { $ref: '#/components/responses/Slide' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }

  /api/slides/{id}:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    put:
      operationId: updateSlide
      tags: [shop]
      summary: Change or move a slide; a field that is not sent keeps its value
      security: [{ bearer: [admin] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SlideInput' }
      responses:
        '200': { $ref: '#/components/responses/Slide' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }
    delete:
      operationId: deleteSlide
      tags: [shop]
      summary: Delete a slide
      security: [{ bearer: [admin] }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }

  /api/promotions:
    put:
      operationId: setPromotion
      tags: [products]
      summary: Set or clear the promotion of many products, all or none
      security: [{ bearer: [admin] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PromotionInput' }
      responses:
        '200':
          description: How many products now have that promotion.
          content:
            application/json:
              schema:
                type: object
                required: [products]
                properties:
                  products: { type: integer }
              example: { products: 12 }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/login:
    post:
      operationId: signIn
      tags: [users]
      summary: Sign in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Credentials' }
      responses:
        '200': { $ref: '#/components/responses/Session' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/logout:
    post:
      operationId: signOut
      tags: [users]
      summary: Revoke the caller's token
      security: [{ bearer: [] }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/forgot-password:
    post:
      operationId: askPasswordReset
      tags: [users]
      summary: Ask for a one-time link by e-mail
      description: The answer is the same whether or not the e-mail has an account.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email]
              properties:
                email: { $ref: '#/components/schemas/Email' }
            example: { email: client@example.com }
      responses:
        '200':
          description: What happens next.
          content:
            application/json:
              schema:
                type: object
                required: [message, byEmail]
                properties:
                  message: { type: string }
                  byEmail:
                    type: boolean
                    description: False when the shop sends no mail, and an admin must issue the link.
        '400': { $ref: '#/components/responses/Invalid' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/reset-password:
    post:
      operationId: resetPassword
      tags: [users]
      summary: Choose a new password with a one-time link's token, and sign in
      description: Every other device is signed out. A wrong, used or expired token is 403.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token, password]
              properties:
                token: { type: string, maxLength: 200 }
                password: { $ref: '#/components/schemas/Password' }
            example: { token: 3q2-7wEXAMPLE, password: Croquette8 }
      responses:
        '200': { $ref: '#/components/responses/Session' }
        '400': { $ref: '#/components/responses/Invalid' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users:
    post:
      operationId: register
      tags: [users]
      summary: Create a customer account and sign in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Registration' }
      responses:
        '201': { $ref: '#/components/responses/Session' }
        '400': { $ref: '#/components/responses/Invalid' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }
    get:
      operationId: listUsers
      tags: [users]
      summary: List the accounts, newest first
      security: [{ bearer: [admin] }]
      parameters:
        - { $ref: '#/components/parameters/Keyword' }
        - name: sort
          in: query
          schema: { enum: [id, name, email, admin, date] }
        - { $ref: '#/components/parameters/Direction' }
        - { $ref: '#/components/parameters/Page' }
        - { $ref: '#/components/parameters/Limit' }
      responses:
        '200':
          description: One page of accounts. `keyword` searches names and e-mails.
          headers:
            X-Total-Count: { $ref: '#/components/headers/TotalCount' }
            Link: { $ref: '#/components/headers/Link' }
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/components/schemas/User' } }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/profile:
    get:
      operationId: getProfile
      tags: [users]
      summary: Read the caller's account
      security: [{ bearer: [] }]
      responses:
        '200': { $ref: '#/components/responses/User' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        default: { $ref: '#/components/responses/Failure' }
    put:
      operationId: updateProfile
      tags: [users]
      summary: Change the caller's name, e-mail or password
      description: |
        Changing the e-mail or the password needs `currentPassword`, or a sign-in under 15 minutes
        old; otherwise the answer is 400 and names `currentPassword`. A new password signs out the
        other devices. The answer carries the caller's own token.
      security: [{ bearer: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ProfileInput' }
      responses:
        '200': { $ref: '#/components/responses/Session' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }
    delete:
      operationId: deleteProfile
      tags: [users]
      summary: Delete the caller's account
      description: |
        Needs `currentPassword`, or a sign-in under 15 minutes old. The orders stay in the books, and
        lose what names a person once they are closed. The last admin cannot leave.
      security: [{ bearer: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                currentPassword: { $ref: '#/components/schemas/Password' }
            example: { currentPassword: Croquette7 }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/profile/data:
    get:
      operationId: getPersonalData
      tags: [users]
      summary: Read all that the shop holds about the caller
      security: [{ bearer: [] }]
      responses:
        '200':
          description: The account, its orders and its reviews.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PersonalData' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/{id}/reset-link:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    post:
      operationId: issueResetLink
      tags: [users]
      summary: Issue a one-time link with which a user chooses a new password
      security: [{ bearer: [admin] }]
      responses:
        '201':
          description: The link, which voids the user's earlier ones.
          content:
            application/json:
              schema:
                type: object
                required: [link, expiresAt]
                properties:
                  link:
                    {
                      type: string,
                      description: 'Under the public URL if one is set, else a path.',
                    }
                  expiresAt: { $ref: '#/components/schemas/Timestamp' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }

  /api/users/{id}:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    get:
      operationId: getUser
      tags: [users]
      summary: Read an account; another user's needs an admin
      security: [{ bearer: [] }]
      responses:
        '200': { $ref: '#/components/responses/User' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }
    put:
      operationId: updateUser
      tags: [users]
      summary: Change an account; the last admin cannot be demoted
      security: [{ bearer: [admin] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/UserInput' }
      responses:
        '200': { $ref: '#/components/responses/User' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }
    delete:
      operationId: deleteUser
      tags: [users]
      summary: Delete an account and keep its orders; the last admin cannot be deleted
      security: [{ bearer: [admin] }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }

  /api/products:
    get:
      operationId: listProducts
      tags: [products]
      summary: List and search the catalogue
      description: |
        The default order is the highest promotion first, then the newest; with a `keyword`, products
        whose name matches come first. A word that no product has is forgiven a plural and one typo.
        Prices are the first size's, after promotion. An empty
        parameter counts as absent.
      security: [{}, { bearer: [] }]
      parameters:
        - { $ref: '#/components/parameters/Keyword' }
        - name: Cg
          in: query
          description: Category names joined by `_`. A product must be in all of them.
          schema: { type: string, maxLength: 200 }
          example: Chien_Croquettes
        - name: filter
          in: query
          description: Best rated, newest, dearest or cheapest first.
          schema: { $ref: '#/components/schemas/ListingSort' }
        - name: from
          in: query
          description: Lowest price, inclusive. Equal bounds mean no filter; reversed ones are swapped.
          schema: { $ref: '#/components/schemas/TypedAmount' }
        - name: to
          in: query
          description: Highest price, inclusive.
          schema: { $ref: '#/components/schemas/TypedAmount' }
        - name: ids
          in: query
          description: Only these products, as up to 100 ids joined by commas. Unknown ids are left out.
          schema: { type: string, maxLength: 6500 }
        - name: onPromotion
          in: query
          description: When true, only the products that have a promotion.
          schema: { type: boolean }
        - name: includeInactive
          in: query
          description: Lists inactive products too. Ignored without an admin's token.
          schema: { type: boolean }
        - name: sort
          in: query
          description: A column of the admin's table. It replaces `filter`.
          schema: { enum: [id, name, price, category, stock] }
        - { $ref: '#/components/parameters/Direction' }
        - { $ref: '#/components/parameters/Page' }
        - { $ref: '#/components/parameters/Limit' }
      responses:
        '200':
          description: One page of products, without their reviews.
          headers:
            X-Total-Count: { $ref: '#/components/headers/TotalCount' }
            Link: { $ref: '#/components/headers/Link' }
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/components/schemas/ProductSummary' } }
        '304': { $ref: '#/components/responses/Unchanged' }
        '400': { $ref: '#/components/responses/Invalid' }
        default: { $ref: '#/components/responses/Failure' }
    post:
      operationId: createProduct
      tags: [products]
      summary: Create a blank, inactive product
      security: [{ bearer: [admin] }]
      responses:
        '201': { $ref: '#/components/responses/Product' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/products/{id}:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    get:
      operationId: getProduct
      tags: [products]
      summary: Read a product; an inactive one needs an admin's token
      security: [{}, { bearer: [] }]
      responses:
        '200': { $ref: '#/components/responses/Product' }
        '304': { $ref: '#/components/responses/Unchanged' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }
    put:
      operationId: updateProduct
      tags: [products]
      summary: Save a product; a field that is not sent keeps its value
      security: [{ bearer: [admin] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ProductInput' }
      responses:
        '200': { $ref: '#/components/responses/Product' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }
    delete:
      operationId: deleteProduct
      tags: [products]
      summary: Delete a product; orders keep their copy of it
      security: [{ bearer: [admin] }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }

  /api/products/{id}/related:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    get:
      operationId: listRelatedProducts
      tags: [products]
      summary: Suggest up to four other products in stock, from the closest categories
      security: []
      responses:
        '200':
          description: The products, closest first. An unknown or inactive product has none.
          headers:
            X-Total-Count: { $ref: '#/components/headers/TotalCount' }
            Link: { $ref: '#/components/headers/Link' }
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/components/schemas/ProductSummary' } }
        '304': { $ref: '#/components/responses/Unchanged' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }

  /api/products/{id}/reviews:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    post:
      operationId: reviewProduct
      tags: [products]
      summary: Review a product; a customer's second review replaces the first
      security: [{ bearer: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ReviewInput' }
      responses:
        '201': { $ref: '#/components/responses/Done' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '404': { $ref: '#/components/responses/NotFound' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders:
    post:
      operationId: placeOrder
      tags: [orders]
      summary: Place an order, and take its stock, all lines or none
      description: |
        The server prices the order from its own catalogue, and never above the `totalPrice` sent.
      security: [{ bearer: [] }]
      parameters:
        - name: Idempotency-Key
          in: header
          description: For one customer, the same key and body give the same order.
          schema: { type: string, minLength: 1, maxLength: 200 }
          example: 9f1c6b0e4d7a42c8
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/OrderInput' }
      responses:
        '201': { $ref: '#/components/responses/Order' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '409':
          description: The total went up, a line cannot be served, or the key was used for another body.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/OrderConflict' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }
    get:
      operationId: listOrders
      tags: [orders]
      summary: List every order, newest first
      description: |
        `keyword` searches the customer's name, the order's number, and the delivery phone from its
        first six digits. `from` and `to` are days in Tunis, both included.
      security: [{ bearer: [staff] }]
      parameters:
        - { $ref: '#/components/parameters/Keyword' }
        - { name: status, in: query, schema: { $ref: '#/components/schemas/OrderStatus' } }
        - { name: governorate, in: query, schema: { type: string, maxLength: 40 } }
        - { name: from, in: query, schema: { $ref: '#/components/schemas/Day' } }
        - { name: to, in: query, schema: { $ref: '#/components/schemas/Day' } }
        - name: sort
          in: query
          schema: { enum: [number, user, date, total, paid, delivered] }
        - { $ref: '#/components/parameters/Direction' }
        - { $ref: '#/components/parameters/Page' }
        - { $ref: '#/components/parameters/Limit' }
      responses:
        '200': { $ref: '#/components/responses/Orders' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders/myorders:
    get:
      operationId: listMyOrders
      tags: [orders]
      summary: List the caller's orders, newest first
      security: [{ bearer: [] }]
      parameters:
        - name: idempotencyKey
          in: query
          description: Only the order that this key placed, if any. It settles an answer that was lost.
          schema: { type: string, maxLength: 200 }
        - { $ref: '#/components/parameters/Page' }
        - { $ref: '#/components/parameters/Limit' }
      responses:
        '200': { $ref: '#/components/responses/Orders' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders/flow:
    get:
      operationId: getOrderFlow
      tags: [orders]
      summary: Count the orders in each state of their lifecycle, and over each transition
      security: [{ bearer: [admin] }]
      responses:
        '200':
          description: The figures, over every order. What no order has been through is left out.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/OrderFlow' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders/couriers:
    get:
      operationId: listCouriers
      tags: [orders]
      summary: Name the couriers that parcels were handed to, the last one used first
      security: [{ bearer: [staff] }]
      responses:
        '200':
          description: The 50 most recent.
          content:
            application/json:
              schema:
                type: object
                required: [couriers]
                properties:
                  couriers: { type: array, items: { type: string } }
                examples: [{ couriers: [Rapide Poste] }]
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders/{id}:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    get:
      operationId: getOrder
      tags: [orders]
      summary: Follow an order
      description: |
        The id holds 128 random bits and serves as the tracking link. Anyone but the order's owner
        and the admins gets the status, items, totals and town, and nothing that names a person.
      security: [{}, { bearer: [] }]
      responses:
        '200': { $ref: '#/components/responses/Order' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders/{id}/events:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    post:
      operationId: sendOrderEvent
      tags: [orders]
      summary: Move an order through its lifecycle
      description: |
        | `type` | From `status` | To | Stock |
        |---|---|---|---|
        | `confirm` | new | confirmed | |
        | `ship` | confirmed | shipped | |
        | `pay` | new, confirmed, shipped | paid | |
        | `deliver` | paid | delivered | |
        | `cancel` | new, confirmed | cancelled | back at once |
        | `refuse` | shipped | refused | not yet |
        | `return` | refused, paid, delivered | returned | back, except `damagedLines` |

        Any other event is 409, a repeated one included. A customer may cancel their own order
        while it is new; all else is for the staff and the admins.
      security: [{ bearer: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/OrderEventInput' }
      responses:
        '200': { $ref: '#/components/responses/Order' }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders/{id}/pay:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    put:
      operationId: payOrder
      tags: [orders]
      summary: Mark an order as paid; a repeat keeps the first date
      security: [{ bearer: [staff] }]
      responses:
        '200': { $ref: '#/components/responses/Order' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }

  /api/orders/{id}/deliver:
    parameters:
      - { $ref: '#/components/parameters/Id' }
    put:
      operationId: deliverOrder
      tags: [orders]
      summary: Mark a paid order as delivered; a repeat keeps the first date
      security: [{ bearer: [staff] }]
      responses:
        '200': { $ref: '#/components/responses/Order' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '409': { $ref: '#/components/responses/Conflict' }
        default: { $ref: '#/components/responses/Failure' }

  /api/utils/upload:
    post:
      operationId: uploadPicture
      tags: [pictures]
      summary: Store a picture
      description: |
        JPEG, PNG, WebP, AVIF or GIF, known by its content, of at most 20 MB and 100 megapixels. It is
        turned upright and stripped of its metadata.
      security: [{ bearer: [admin] }]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file: { contentMediaType: application/octet-stream }
      responses:
        '200':
          description: Where the picture is served.
          content:
            application/json:
              schema:
                type: object
                required: [fileUrl]
                properties:
                  fileUrl: { type: string }
              example: { fileUrl: /uploads/5d41402abc4b2a76b9719d911017c592.webp }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/WrongType' }
        '429': { $ref: '#/components/responses/TooFast' }
        default: { $ref: '#/components/responses/Failure' }

  /api/utils/get_dominant_colors:
    post:
      operationId: getDominantColors
      tags: [pictures]
      summary: Find the main colour of each of the shop's own uploads
      security: [{ bearer: [admin] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [urls]
              properties:
                urls: { type: array, maxItems: 30, items: { type: string, maxLength: 2000 } }
            example: { urls: [/uploads/5d41402abc4b2a76b9719d911017c592.webp] }
      responses:
        '200':
          description: One colour per URL, in order. A white or transparent backdrop is ignored.
          content:
            application/json:
              schema:
                type: object
                required: [dominant_colors]
                properties:
                  dominant_colors:
                    type: array
                    items: { type: string, pattern: '^#[0-9a-f]{6}$' }
              example: { dominant_colors: ['#1f5fa8'] }
        '400': { $ref: '#/components/responses/Invalid' }
        '401': { $ref: '#/components/responses/NotSignedIn' }
        '403': { $ref: '#/components/responses/Forbidden' }
        default: { $ref: '#/components/responses/Failure' }

  /uploads/{file}:
    get:
      operationId: getPicture
      tags: [pictures]
      summary: Read an uploaded picture; its content never changes
      security: []
      parameters:
        - name: file
          in: path
          required: true
          description: The picture's id, then `.webp` or `.jpg`.
          schema: { type: string }
        - name: w
          in: query
          description: A width in pixels, rounded up to one of 160, 320, 480, 640, 960, 1280 and 1920.
          schema: { type: integer, minimum: 1 }
      responses:
        '200':
          description: The picture, never enlarged.
          content:
            image/webp: {}
            image/jpeg: {}
        '304': { $ref: '#/components/responses/Unchanged' }
        '400': { $ref: '#/components/responses/Invalid' }
        '404': { $ref: '#/components/responses/NotFound' }
        default: { $ref: '#/components/responses/Failure' }

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: The `token` of a sign-in. It lasts 30 days, unless it is revoked.

  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    Keyword:
      name: keyword
      in: query
      description: Text, never a pattern. Every word must match, whatever the case, accents and order.
      schema: { type: string, maxLength: 200 }
      example: patee chaton
    Direction:
      name: direction
      in: query
      description: The direction of `sort`.
      schema: { enum: [asc, desc], default: asc }
    Page:
      name: page
      in: query
      schema: { type: integer, minimum: 1, maximum: 1000000, default: 1 }
    Limit:
      name: limit
      in: query
      schema: { type: integer, minimum: 1, maximum: 500, default: 100 }

  headers:
    TotalCount:
      description: The number of rows over all pages.
      required: true
      schema: { type: integer }
    Link:
      description: The `first`, `prev`, `next` and `last` pages, as in RFC 8288.
      required: true
      schema: { type: string }

  responses:
    Unchanged:
      description: The `If-None-Match` header holds the answer's current `ETag`.
    Done:
      description: It is done.
      content:
        application/json:
          schema:
            type: object
            required: [message]
            properties:
              message: { type: string }
          example: { message: Produit supprimé. }
    Session:
      description: The account and its token.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/UserInfo' }
    User:
      description: The account.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/User' }
    Settings:
      description: Every setting.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Settings' }
    Slide:
      description: The slide.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Slide' }
    Product:
      description: The product.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Product' }
    Order:
      description: The order.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Order' }
    Orders:
      description: One page of orders.
      headers:
        X-Total-Count: { $ref: '#/components/headers/TotalCount' }
        Link: { $ref: '#/components/headers/Link' }
      content:
        application/json:
          schema: { type: array, items: { $ref: '#/components/schemas/Order' } }
    Invalid:
      description: The request is invalid; `fields` says where.
      content: &refusal
        application/json:
          schema: { $ref: '#/components/schemas/Refusal' }
    NotSignedIn: { description: The caller is not signed in., content: *refusal }
    Forbidden: { description: The caller may not do this., content: *refusal }
    NotFound: { description: The id is unknown or malformed., content: *refusal }
    Conflict: { description: The shop's present state forbids it., content: *refusal }
    TooLarge: { description: The body is past its limit., content: *refusal }
    WrongType: { description: The file is not of an accepted type., content: *refusal }
    TooFast:
      description: Too many calls for this account or from this address.
      headers:
        Retry-After: { description: Seconds to wait., required: true, schema: { type: integer } }
      content: *refusal
    Failure:
      description: |
        A body that is unreadable (400), over 1 MB (413) or not JSON (415); a fault (500); or a full disk
        or a lost database (503, `shop_unavailable`, with `Retry-After`).
      content: *refusal

  schemas:
    Refusal:
      type: object
      required: [message, code]
      properties:
        message: { type: string, description: 'French, ready to show.' }
        code: { type: string, description: A stable name for the cause. }
        fields:
          type: object
          description: A message for each faulty field, by its dotted path.
          additionalProperties: { type: string }
      examples:
        - message: 'E-mail : saisissez une adresse comme nom@exemple.tn.'
          code: invalid
          fields: { email: Saisissez une adresse comme nom@exemple.tn. }

    TypedAmount:
      description: Dinars, as a number or as people type them (`12,5`, `12.500`, `1 234,50 DT`).
      type: [number, string]
      maxLength: 40
    TypedNumber:
      description: A number, or a string that holds one.
      type: [number, string]
      maxLength: 40
    Timestamp: { type: string, format: date-time }
    Name: { type: string, maxLength: 200 }
    Email: { type: string, maxLength: 254 }
    Password:
      description: At least 8 characters, with a lower-case letter, a capital and a digit.
      type: string
      maxLength: 200
      writeOnly: true

    User:
      type: object
      required: [_id, name, email, isAdmin, isStaff, createdAt]
      properties:
        _id: { type: string }
        name: { type: string }
        email: { type: string }
        isAdmin: { type: boolean }
        isStaff:
          description: Works the desk. An admin does too, whatever this says.
          type: boolean
        createdAt: { $ref: '#/components/schemas/Timestamp' }
      examples:
        - _id: 6f1d2c3b4a5e6f708192a3b4
          name: Client d'exemple
          email: client@example.com
          isAdmin: false
          isStaff: false
          createdAt: '2026-03-01T09:30:00.000Z'
    UserInfo:
      allOf:
        - { $ref: '#/components/schemas/User' }
        - type: object
          required: [token]
          properties:
            token: { type: string }
    PersonalData:
      type: object
      required: [exportedAt, account, orders, reviews]
      properties:
        exportedAt: { $ref: '#/components/schemas/Timestamp' }
        account: { $ref: '#/components/schemas/User' }
        orders: { type: array, items: { $ref: '#/components/schemas/Order' } }
        reviews:
          type: array
          items:
            allOf:
              - { $ref: '#/components/schemas/Review' }
              - type: object
                required: [product, productName]
                properties:
                  product: { type: string }
                  productName: { type: string }
    Credentials:
      type: object
      required: [email, password]
      properties:
        email: { $ref: '#/components/schemas/Email' }
        password: { $ref: '#/components/schemas/Password' }
      examples: [{ email: client@example.com, password: Croquette7 }]
    Registration:
      type: object
      required: [name, email, password]
      properties:
        name: { $ref: '#/components/schemas/Name' }
        email: { $ref: '#/components/schemas/Email' }
        password: { $ref: '#/components/schemas/Password' }
      examples: [{ name: Client d'exemple, email: client@example.com, password: Croquette7 }]
    SetupInput:
      allOf:
        - { $ref: '#/components/schemas/Registration' }
        - type: object
          required: [token]
          properties:
            token: { type: string, maxLength: 200 }
            settings: { $ref: '#/components/schemas/SettingsInput' }
    ProfileInput:
      type: object
      description: A blank password keeps the old one.
      properties:
        name: { $ref: '#/components/schemas/Name' }
        email: { $ref: '#/components/schemas/Email' }
        password: { $ref: '#/components/schemas/Password' }
        currentPassword: { $ref: '#/components/schemas/Password' }
      examples: [{ name: Client d'exemple, email: client@example.com, password: '' }]
    UserInput:
      type: object
      properties:
        name: { $ref: '#/components/schemas/Name' }
        email: { $ref: '#/components/schemas/Email' }
        isAdmin: { type: boolean }
        isStaff: { type: boolean }
      examples: [{ name: Client d'exemple, email: client@example.com, isAdmin: true }]

    Category:
      type: object
      required: [name, children]
      properties:
        name: { type: string, maxLength: 60 }
        children: { type: array, maxItems: 30, items: { type: string, maxLength: 60 } }
    Settings:
      type: object
      required:
        - shopName
        - logo
        - address
        - phone
        - email
        - socialLink
        - introText
        - aboutText
        - deliveryText
        - termsText
        - privacyText
        - taxRate
        - pricesIncludeTax
        - shippingFee
        - freeShippingAbove
        - priceDecimals
        - governorateFees
        - categories
        - splashSeconds
      properties:
        shopName: { type: string }
        logo: { type: string, description: "An upload's URL, or blank for the drawn logo." }
        address: { type: string }
        phone: { type: string }
        email: { type: string }
        socialLink: { type: string }
        introText:
          { type: string, description: 'Like every page text, blank for the built-in one.' }
        aboutText: { type: string }
        deliveryText: { type: string }
        termsText: { type: string }
        privacyText: { type: string }
        taxRate: { type: number, description: 0.07 means 7 %. }
        pricesIncludeTax: { type: boolean }
        shippingFee: { type: number }
        freeShippingAbove: { type: number, description: Shipping is free strictly above this. }
        priceDecimals: { enum: [2, 3] }
        governorateFees:
          type: object
          description: Fees that replace `shippingFee`, by the name of a Tunisian governorate.
          additionalProperties: { type: number }
        categories: { type: array, items: { $ref: '#/components/schemas/Category' } }
        splashSeconds: { type: number, description: The least time that the first spinner shows. }
    SettingsInput:
      type: object
      properties:
        shopName: { type: string, maxLength: 80 }
        logo: { type: string, maxLength: 2000 }
        address: { type: string, maxLength: 300 }
        phone: { type: string, maxLength: 40 }
        email: { $ref: '#/components/schemas/Email' }
        socialLink: { type: string, maxLength: 2000 }
        introText: { type: string, maxLength: 2000 }
        aboutText: { type: string, maxLength: 20000 }
        deliveryText: { type: string, maxLength: 20000 }
        termsText: { type: string, maxLength: 20000 }
        privacyText: { type: string, maxLength: 20000 }
        taxRate: { $ref: '#/components/schemas/TypedNumber' }
        pricesIncludeTax: { type: boolean }
        shippingFee: { $ref: '#/components/schemas/TypedAmount' }
        freeShippingAbove: { $ref: '#/components/schemas/TypedAmount' }
        priceDecimals: { $ref: '#/components/schemas/TypedNumber' }
        governorateFees:
          type: object
          maxProperties: 24
          additionalProperties: { $ref: '#/components/schemas/TypedAmount' }
        categories:
          type: array
          minItems: 1
          maxItems: 20
          items: { $ref: '#/components/schemas/Category' }
        renamedCategories:
          type: array
          description: Sent with `categories`. The products of each `from` move to its `to`.
          maxItems: 620
          items:
            type: object
            required: [from, to]
            properties:
              from: { type: string, maxLength: 60 }
              to: { type: string, maxLength: 60 }
        splashSeconds: { $ref: '#/components/schemas/TypedNumber' }

    Day:
      description: A day in Tunis, as `YYYY-MM-DD`.
      type: string
      maxLength: 10
    Slide:
      type: object
      required: [_id, position, title, text, image, link, linkLabel]
      properties:
        _id: { type: string }
        position: { type: integer, description: From 1. }
        title: { type: string }
        text: { type: string }
        image: { type: string, description: "An upload's URL, or blank." }
        link: { type: string, description: 'A path of the shop, an http(s) URL, or blank.' }
        linkLabel: { type: string }
        startsOn: { $ref: '#/components/schemas/Day' }
        endsOn: { $ref: '#/components/schemas/Day' }
    SlideInput:
      type: object
      description: A slide needs a title. It shows from `startsOn` to `endsOn`, both included; blank is open.
      properties:
        position: { $ref: '#/components/schemas/TypedNumber' }
        title: { type: string, maxLength: 80 }
        text: { type: string, maxLength: 200 }
        image: { type: string, maxLength: 2000 }
        link: { type: string, maxLength: 2000 }
        linkLabel: { type: string, maxLength: 40 }
        startsOn: { $ref: '#/components/schemas/Day' }
        endsOn: { $ref: '#/components/schemas/Day' }
      examples:
        - {
            title: La semaine des chats,
            link: '/shop?cg=Chat',
            linkLabel: En profiter,
            endsOn: '2027-03-08',
          }
    PromotionInput:
      type: object
      description: Names its products by `ids`, or by `matching`, where `{}` is the whole catalogue.
      required: [promotion]
      properties:
        promotion: { $ref: '#/components/schemas/TypedNumber' }
        ids: { type: array, minItems: 1, maxItems: 500, items: { type: string, maxLength: 64 } }
        matching:
          type: object
          description: As for the product list, with inactive products included.
          properties:
            keyword: { type: string, maxLength: 200 }
            Cg: { type: string, maxLength: 200 }
            onPromotion: { type: boolean }
      examples: [{ promotion: 20, matching: { Cg: Chat_Croquettes } }]
    Dashboard:
      type: object
      required: [waiting, sales, previousSales, bestSellers, lowStock]
      properties:
        waiting:
          type: object
          description: The orders that are not finished.
          required: [count, oldest]
          properties:
            count: { type: integer }
            oldest: { type: array, items: { $ref: '#/components/schemas/Order' } }
        sales:
          description: One entry a day, oldest first, by the day on which the orders were placed.
          type: array
          items:
            type: object
            required: [day, orders, total]
            properties:
              day: { $ref: '#/components/schemas/Day' }
              orders: { type: integer }
              total: { type: number }
        previousSales:
          description: The sums over as many days, just before.
          type: object
          required: [orders, total]
          properties:
            orders: { type: integer }
            total: { type: number }
        bestSellers:
          description: The five products that sold the most units over those days.
          type: array
          items:
            type: object
            required: [product, name, image, qty, total]
            properties:
              product: { type: string }
              name: { type: string }
              image: { type: string }
              qty: { type: integer }
              total: { type: number }
        lowStock:
          description: The active products, or sizes, that have the least stock, from 5 units down.
          type: array
          items:
            type: object
            required: [product, name, image, countInStock]
            properties:
              product: { type: string }
              name: { type: string }
              image: { type: string }
              size: { type: string, description: Present when the size has its own stock. }
              countInStock: { type: integer }

    ListingSort: { enum: [Rating, date, highprice, lowprice] }
    ProductSummary:
      type: object
      description: Every `sizes…` list runs parallel to `sizes`, and `imagesColors` to `images`.
      required:
        - _id
        - version
        - name
        - description
        - price
        - promotion
        - active
        - images
        - imagesColors
        - hasColors
        - sizes
        - sizesPrices
        - countInStock
        - category
        - rating
        - numReviews
        - createdAt
      properties:
        _id: { type: string }
        version: { type: integer, description: Grows with each save and each change of stock. }
        name: { type: string }
        description: { type: string }
        price: { type: number, description: The first size's list price. }
        promotion: { type: integer, description: Percent off every size; 0 for none. }
        active: { type: boolean }
        images: { type: array, items: { type: string } }
        imagesColors: { type: array, items: { type: string } }
        hasColors: { type: boolean, description: False when the pictures are only a gallery. }
        sizes: { type: array, minItems: 1, items: { type: string } }
        sizesPrices: { type: array, minItems: 1, items: { type: number } }
        sizesStock:
          description: Present when each size has its own stock; `countInStock` is then the sum.
          type: array
          items: { type: integer }
        sizesSkus:
          description: Present when a size has one; blank for those that have none.
          type: array
          items: { type: string }
        sizesBarcodes:
          description: Present when a size has one; blank for those that have none.
          type: array
          items: { type: string }
        sizesWeights:
          description: Grams. Present when a size has one; 0 for those that have none.
          type: array
          items: { type: integer }
        countInStock: { type: integer }
        category: { type: array, items: { type: string } }
        rating: { type: number, description: 'The mean of the reviews, to the nearest half.' }
        numReviews: { type: integer }
        createdAt: { $ref: '#/components/schemas/Timestamp' }
      examples:
        - _id: 64b7f0c2a1d3e4f5a6b7c8d9
          version: 3
          name: Croquettes chaton au poulet
          description: Petites croquettes pour les chatons de 2 à 12 mois.
          price: 19.99
          promotion: 15
          active: true
          images: [/uploads/5d41402abc4b2a76b9719d911017c592.webp]
          imagesColors: ['#1f5fa8']
          hasColors: true
          sizes: [400 g, 2 kg]
          sizesPrices: [19.99, 74.5]
          countInStock: 12
          category: [Chat, Croquettes]
          rating: 4.5
          numReviews: 2
          createdAt: '2026-03-01T09:30:00.000Z'
    Product:
      allOf:
        - { $ref: '#/components/schemas/ProductSummary' }
        - type: object
          required: [reviews]
          properties:
            reviews:
              description: The newest 100, newest first.
              type: array
              items: { $ref: '#/components/schemas/Review' }
    ProductInput:
      type: object
      description: |
        A size row is kept when it has both a name and a price; of two with one name, the first. With
        no row left, the product has one size, `normal`, at `price`. An active product needs a name, a
        category and prices above 0. A `version` that is not the product's present one is refused with 409
        `outdated_version`; without one, the save always applies.
      properties:
        version: { $ref: '#/components/schemas/TypedNumber' }
        name: { $ref: '#/components/schemas/Name' }
        description: { type: string, maxLength: 10000 }
        price: { $ref: '#/components/schemas/TypedAmount' }
        promotion: { $ref: '#/components/schemas/TypedNumber' }
        active: { type: boolean }
        Images: { $ref: '#/components/schemas/PictureUrls' }
        images: { $ref: '#/components/schemas/PictureUrls' }
        imagesColors: { type: array, maxItems: 30, items: { type: string, maxLength: 9 } }
        hasColors: { type: boolean }
        sizes: { type: array, maxItems: 100, items: { type: [string, number], maxLength: 100 } }
        sizesPrices:
          type: array
          maxItems: 100
          items: { type: [number, string, 'null'], maxLength: 40 }
        sizesStock:
          description: One stock per size. `null` or `[]` goes back to one shared stock.
          type: [array, 'null']
          maxItems: 100
          items: { $ref: '#/components/schemas/TypedNumber' }
        sizesSkus: { type: array, maxItems: 100, items: { type: string, maxLength: 64 } }
        sizesBarcodes: { type: array, maxItems: 100, items: { type: string, maxLength: 64 } }
        sizesWeights:
          type: array
          maxItems: 100
          items: { $ref: '#/components/schemas/TypedNumber' }
        countInStock: { $ref: '#/components/schemas/TypedNumber' }
        category: { type: array, maxItems: 50, items: { type: string, maxLength: 60 } }
      examples:
        - name: Croquettes chaton au poulet
          price: '19,99'
          Images: [/uploads/5d41402abc4b2a76b9719d911017c592.webp]
          imagesColors: ['#1f5fa8']
          category: [Chat, Croquettes]
          sizes: [400 g, 2 kg]
          sizesPrices: [19.99, 74.5]
          countInStock: 12
          description: Petites croquettes pour les chatons de 2 à 12 mois.
          active: true
          promotion: 15
    PictureUrls: { type: array, maxItems: 30, items: { type: string, maxLength: 2000 } }
    Review:
      type: object
      required: [_id, name, rating, comment, createdAt]
      properties:
        _id: { type: string }
        name: { type: string }
        rating: { type: integer, minimum: 1, maximum: 5 }
        comment: { type: string }
        createdAt: { $ref: '#/components/schemas/Timestamp' }
    ReviewInput:
      type: object
      required: [rating]
      properties:
        rating: { $ref: '#/components/schemas/TypedNumber' }
        comment: { type: string, maxLength: 2000 }
      examples: [{ rating: 5, comment: Mon chaton les adore. }]

    AddressInput:
      type: object
      description: |
        Needs `name`, `lastName` (or `lastname`), `address`, `city`, `postalCode` (or `cp`), `phone`
        and `email`. The phone is kept as typed, and must be a number of `country`.
      properties:
        name: { $ref: '#/components/schemas/Name' }
        lastName: { $ref: '#/components/schemas/Name' }
        lastname: { $ref: '#/components/schemas/Name' }
        address: { type: string, maxLength: 300 }
        city: { type: string, maxLength: 100 }
        postalCode: { type: [string, integer], maxLength: 20 }
        cp: { type: [string, integer], maxLength: 20 }
        governorate: { type: string, maxLength: 40 }
        country: { type: string, maxLength: 2, default: TN }
        phone: { type: [string, integer], maxLength: 40 }
        email: { $ref: '#/components/schemas/Email' }
        description: { type: string, maxLength: 1000 }
    OrderAddress:
      type: object
      description: Only the order's owner and the admins get more than the town and the country.
      required: [city, country]
      properties:
        name: { type: string }
        lastName: { type: string }
        lastname: { type: string }
        address: { type: string }
        city: { type: string }
        postalCode: { type: string }
        cp: { type: string }
        governorate: { type: string }
        country: { type: string }
        phone: { type: string }
        email: { type: string }
        description: { type: string }
    OrderItemInput:
      type: object
      description: The size and the colour may be left out when the product offers no choice.
      required: [product, qty]
      properties:
        product: { type: string, maxLength: 64 }
        qty: { $ref: '#/components/schemas/TypedNumber' }
        size: { type: [string, number], maxLength: 100 }
        color: { type: string, maxLength: 9 }
    OrderInput:
      type: object
      description: Of the figures sent, only `totalPrice` is read; it is the most that may be charged.
      required: [orderItems, shippingAddress, totalPrice]
      properties:
        orderItems:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: '#/components/schemas/OrderItemInput' }
        shippingAddress: { $ref: '#/components/schemas/AddressInput' }
        paymentMethod:
          description: Every order is cash on delivery, whatever is sent.
          type: string
          maxLength: 100
        itemsPrice: { $ref: '#/components/schemas/TypedAmount' }
        shippingPrice: { $ref: '#/components/schemas/TypedAmount' }
        taxPrice: { $ref: '#/components/schemas/TypedAmount' }
        totalPrice: { $ref: '#/components/schemas/TypedAmount' }
        description: { type: string, maxLength: 1000 }
      examples:
        - orderItems: [{ product: 64b7f0c2a1d3e4f5a6b7c8d9, qty: 3, size: 400 g, color: '#1f5fa8' }]
          shippingAddress:
            name: Client
            lastName: Exemple
            address: 1 rue de l'Exemple
            city: La Marsa
            postalCode: '2070'
            country: TN
            phone: 20 123 456
            email: client@example.com
          paymentMethod: Paiement à la livraison
          itemsPrice: 50.97
          shippingPrice: 100
          taxPrice: 3.57
          totalPrice: 154.54
          description: Sonner deux fois.
    OrderItem:
      type: object
      required: [product, name, qty, image, price, listPrice, color, size, hasColorChoice]
      properties:
        product: { type: string }
        name: { type: string }
        qty: { type: integer }
        image: { type: string, description: "The chosen colour's picture, or blank." }
        price: { type: number, description: 'What one unit costs, after promotion.' }
        listPrice: { type: number }
        color: { type: string }
        hasColorChoice: { type: boolean, description: Whether the colour tells the article apart. }
        size: { type: string }
    OrderStatus:
      description: Later releases may add statuses.
      enum: [new, confirmed, shipped, paid, delivered, cancelled, refused, returned]
    OrderEventType:
      enum: [confirm, ship, pay, deliver, cancel, refuse, return]
    OrderEventInput:
      type: object
      required: [type]
      properties:
        type: { $ref: '#/components/schemas/OrderEventType' }
        note: { type: string, maxLength: 1000, description: Kept in the history. }
        courier:
          description: Read on `ship`. A known name is recognised whatever its case and accents.
          type: string
          maxLength: 60
        trackingNumber: { type: string, maxLength: 60, description: Read on `ship`. }
        damagedLines:
          description: Read on `return`. The indexes in `orderItems`, from 0, that stay out of stock.
          type: array
          maxItems: 100
          items: { type: integer, minimum: 0, maximum: 99 }
      examples:
        - { type: ship, courier: Rapide Poste, trackingNumber: RP123456789TN, note: Fragile. }
    OrderChange:
      type: object
      description: One thing that a correction changed, in French. A blank side did not exist.
      required: [label, before, after]
      properties:
        label: { type: string }
        before: { type: string }
        after: { type: string }
    OrderHistoryEntry:
      type: object
      required: [type, status, at]
      properties:
        type: { type: string, description: '`place`, then an event, or `edit` for a correction.' }
        status: { $ref: '#/components/schemas/OrderStatus' }
        at: { $ref: '#/components/schemas/Timestamp' }
        by: { type: string, description: "Who did it, for the order's owner and the admins." }
        note: { type: string, description: For the staff. A customer sees only their own. }
        changes:
          description: What an `edit` changed, for the staff.
          type: array
          items: { $ref: '#/components/schemas/OrderChange' }
        damagedLines:
          description: For the staff. The indexes in `orderItems` that came back damaged.
          type: array
          items: { type: integer }
        unshelvedLines:
          description: For the staff. The lines not restocked because their product or size is gone.
          type: array
          items: { type: integer }
    Order:
      type: object
      required:
        - _id
        - number
        - status
        - createdAt
        - orderItems
        - shippingAddress
        - paymentMethod
        - itemsPrice
        - shippingPrice
        - taxPrice
        - totalPrice
        - taxRate
        - pricesIncludeTax
        - priceDecimals
        - isPaid
        - isDelivered
        - history
        - nextEvents
      properties:
        _id: { type: string }
        number: { type: integer, description: The short number that people see. }
        status: { $ref: '#/components/schemas/OrderStatus' }
        user:
          type: object
          description: The customer as they were when they ordered, for the owner and the admins.
          required: [name]
          properties:
            _id: { type: string, description: Absent once the account is deleted. }
            name: { type: string }
            email: { type: string }
        createdAt: { $ref: '#/components/schemas/Timestamp' }
        orderItems: { type: array, items: { $ref: '#/components/schemas/OrderItem' } }
        shippingAddress: { $ref: '#/components/schemas/OrderAddress' }
        paymentMethod: { type: string }
        itemsPrice: { type: number }
        shippingPrice: { type: number }
        taxPrice: { type: number }
        totalPrice: { type: number }
        taxRate: { type: number }
        pricesIncludeTax:
          { type: boolean, description: True when `taxPrice` is part of `itemsPrice`. }
        priceDecimals: { enum: [2, 3] }
        description:
          { type: string, description: "The customer's note, for the owner and the admins." }
        isPaid: { type: boolean }
        paidAt: { $ref: '#/components/schemas/Timestamp' }
        isDelivered: { type: boolean }
        deliveredAt: { $ref: '#/components/schemas/Timestamp' }
        courier: { type: string }
        trackingNumber: { type: string }
        refund:
          description: What the return of a paid order gave back. `isPaid` and `paidAt` stay.
          type: object
          required: [amount, at]
          properties:
            amount: { type: number }
            at: { $ref: '#/components/schemas/Timestamp' }
        history: { type: array, items: { $ref: '#/components/schemas/OrderHistoryEntry' } }
        nextEvents:
          description: The events that this caller may send now.
          type: array
          items: { $ref: '#/components/schemas/OrderEventType' }
    OrderFlow:
      type: object
      required: [statuses, transitions]
      properties:
        statuses:
          type: array
          items:
            type: object
            required: [status, orders]
            properties:
              status: { $ref: '#/components/schemas/OrderStatus' }
              orders: { type: integer }
        transitions:
          type: array
          items:
            type: object
            required: [from, type, orders, medianSeconds]
            properties:
              from: { $ref: '#/components/schemas/OrderStatus' }
              type: { type: string }
              orders: { type: integer }
              medianSeconds:
                { type: number, description: The median time spent in `from` before it. }
      examples:
        - statuses: [{ status: new, orders: 3 }, { status: paid, orders: 1 }]
          transitions: [{ from: new, type: pay, orders: 1, medianSeconds: 172800 }]
    OrderConflict:
      description: |
        | `code` | Comes with |
        |---|---|
        | `repriced` | the new `orderItems` and the four new figures |
        | `out_of_stock`, `unavailable` | `shortages`, and `fields` under `orderItems.N` |
        | `idempotency_key_reused` | the `orderId` that the key placed |
      allOf:
        - { $ref: '#/components/schemas/Refusal' }
        - type: object
          properties:
            orderItems: { type: array, items: { $ref: '#/components/schemas/OrderItem' } }
            itemsPrice: { type: number }
            shippingPrice: { type: number }
            taxPrice: { type: number }
            totalPrice: { type: number }
            shortages:
              type: array
              items:
                type: object
                required: [line, product, available]
                properties:
                  line: { type: integer, description: 'The index in `orderItems`, from 0.' }
                  product: { type: string }
                  available: { type: integer }
            orderId: { type: string }

openapi: 3.1.0
info:
  title: Spyn Dice API
  version: '1'
  description: |
    Play Spyn Dice online with provably fair dice, or keep score for real ones. Roll six dice, keep some
    and roll the rest: above 30 your rival loses the difference, and below 30 you do. The last one alive
    wins. Spyn Dice is a game by DICING.APP; this server is independent of it.

    ### A first game

    1. `createAccount` gives you a token. To try requests on this page, press **Authorize** and paste it.
    2. `createGame` with its first example, a game against a bot. Then `start`, with the game's `id`.
    3. In your turn: `roll`, `reroll` if you like, and `stand`. Each answers with the game and the
       events that it added. `turn.actions` names the legal moves, so a client needs no rules.
    4. `streamEvents`, or `listEvents` with `wait`, tells you when others move. This page shows the first
       three seconds of a stream.

    ### Tokens

    Send `Authorization: Bearer <token>`. A token lasts until it is revoked. Anyone who knows a game's
    id may read and watch it without one, but a bad token is always refused.

    A frontend for existing players gets a token with scopes by OAuth 2, and never asks for a password:
    see `/.well-known/oauth-authorization-server`. Each operation's `x-scope` is the scope that it needs.

    ### Retries

    Send a new `Idempotency-Key` with each change, and the same one when you retry it. For 24 hours a
    repeat gets the first answer and rolls nothing. Send the game's `version` as `expected_version`, and
    the change is refused if the game has moved on.

    ### Errors

    An error is an RFC 9457 problem document. Branch on its `code`; show its `detail`, which is in
    English or Spanish by `Accept-Language`. Each response here lists its codes, in prose and in
    `x-codes`. A refused request changes nothing. An unknown field in a body is an error, and an unknown
    query parameter is ignored. Null counts as absent, except in a field that may be null.

    ### Rate limits

    Changes, advice and records are limited by account or by address, at rates that the operator sets.
    The `RateLimit` and `RateLimit-Policy` headers follow draft 11 of the IETF's RateLimit header fields.
    After a 429 or a 503, wait for `Retry-After` seconds and send the same request again.

    ### What may change

    Nothing in version 1 is renamed or removed. Fields, event types, actions and error codes will be
    added, so answers are open objects and their sets are strings: skip what you don't know. The
    `Known…` enums list today's values, and `RolledEvent` and its like give each event's fields.
paths:
  /api/v1/games:
    get:
      operationId: listGames
      description: |-
        List the listed games and your own, newest first.

        The lobby is `?open=true`. A bot waits for its turn with `?my_turn=true&wait=25`.
      summary: List the listed games and your own, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: From the `next` link of a page.
      - in: query
        name: ended_after
        schema:
          type: string
          format: date-time
        description: Only games that ended after this time.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 50
          minimum: 1
          default: 20
        description: Page size.
      - in: query
        name: listed
        schema:
          type: boolean
        description: Only listed, or only unlisted.
      - in: query
        name: mine
        schema:
          type: boolean
        description: Only games that you host, sit in or watch. With an app's key
          alone, its users'.
      - in: query
        name: my_turn
        schema:
          type: boolean
        description: Only games in which a seat of yours is in turn.
      - in: query
        name: open
        schema:
          type: boolean
        description: Only games that are listed, waiting and have a free seat.
      - in: query
        name: order
        schema:
          enum:
          - newest
          - deadline
          type: string
          default: newest
          minLength: 1
        description: With `my_turn`, `deadline` puts the most urgent turn first.
      - in: query
        name: ref
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Only games that you, or your app's users, created with this `ref`.
      - in: query
        name: status
        schema:
          type: string
          pattern: ^(waiting|playing|finished|cancelled)(,(waiting|playing|finished|cancelled))*$
          minLength: 1
        description: Only games in this status, or in any of several with commas between.
      - in: query
        name: users
        schema:
          type: boolean
        description: 'With `my_turn` and an app''s key alone: its users'' seats too.'
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 60
          minimum: 0
          default: 0
        description: 'With `my_turn`: if there is no such game, wait this many seconds
          for one.'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Games
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                TheLobby:
                  summary: The lobby
                  value:
                    results:
                    - id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: null
                      title: null
                      status: waiting
                      version: 4
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: false
                      actions:
                      - join
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    post:
      operationId: createGame
      description: |-
        Create a game, with you as its host.

        By default the server rolls, the game is unlisted, and you hold its one seat.
      summary: Create a game, with you as its host
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateGameRequest'
            examples:
              AgainstABot:
                summary: Against a bot
                value:
                  players:
                  - name: Ana
                  - bot: normal
              AnOnlineGame:
                summary: An online game
                value:
                  listed: true
                  max_players: 4
              AtTheTable:
                summary: At the table
                value:
                  dice: table
                  players:
                  - name: Ana
                  - name: Eva
              AnyoneKeepsScore:
                summary: Anyone keeps score
                value:
                  dice: table
                  title: Friday
                  scorers: anyone
                  players:
                  - name: Ana
                  - name: Íñigo
                    open: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                AgainstABot:
                  summary: Against a bot
                  value:
                    game:
                      id: 972954bb-31d8-4f2d-971c-bf093419de0b
                      code: 7WHJFR
                      title: null
                      status: waiting
                      version: 3
                      dice: server
                      created_at: '2026-01-31T20:15:14.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - seed
                      - start
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Bot (normal)
                        label: Bot (normal)
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: normal
                        holder: null
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 2451f8fbd2645b455ce21d6dbb3277e609bc6c26a0ebc7198e0e49645cef7f1d
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:15:14.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      dice: server
                      rules_version: 1
                      commitment: 2451f8fbd2645b455ce21d6dbb3277e609bc6c26a0ebc7198e0e49645cef7f1d
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:15:14.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:15:14.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      bot: normal
                      name: Bot (normal)
                AnOnlineGame:
                  summary: An online game
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: waiting
                      version: 2
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - seed
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:15:16.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      dice: server
                      rules_version: 1
                      commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:15:16.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      bot: null
                      name: Ana
                AtTheTable:
                  summary: At the table
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: waiting
                      version: 3
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - start
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva
                        label: Eva
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      dice: table
                      rules_version: 1
                      commitment: null
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      bot: null
                      name: Eva
                AnyoneKeepsScore:
                  summary: Anyone keeps score
                  value:
                    game:
                      id: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                      code: FXCPH4
                      title: Friday
                      status: waiting
                      version: 3
                      dice: table
                      created_at: '2026-01-31T20:16:38.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - start
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: true
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:38.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      dice: table
                      rules_version: 1
                      commitment: null
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:38.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:38.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      bot: null
                      open: true
                      name: Íñigo
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
            joinGame:
              $ref: '#/components/links/joinGame'
            addPlayer:
              $ref: '#/components/links/addPlayer'
            configureGame:
              $ref: '#/components/links/configureGame'
            seed:
              $ref: '#/components/links/seed'
            getGame:
              $ref: '#/components/links/getGame'
            updatePlayer:
              $ref: '#/components/links/updatePlayer'
            removePlayer:
              $ref: '#/components/links/removePlayer'
            cancel:
              $ref: '#/components/links/cancel'
            streamEvents:
              $ref: '#/components/links/streamEvents'
            reportGame:
              $ref: '#/components/links/reportGame'
            findGame:
              $ref: '#/components/links/findGame'
            releaseSeat:
              $ref: '#/components/links/releaseSeat'
            leaveGame:
              $ref: '#/components/links/leaveGame'
            handOver:
              $ref: '#/components/links/handOver'
            ready:
              $ref: '#/components/links/ready'
            sendEmote:
              $ref: '#/components/links/sendEmote'
            inviteFriend:
              $ref: '#/components/links/inviteFriend'
            getPresence:
              $ref: '#/components/links/getPresence'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - chaining_needs_hit_faces
          - invalid
          - malformed_json
          - server_dice_only
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `blocked`: The host or organiser has blocked the caller.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `not_a_member`: A league's games seat its active members alone.
          x-codes:
          - app_suspended
          - banned
          - blocked
          - insufficient_scope
          - key_needed
          - name_locked
          - not_a_member
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `already_seated`: The member has a seat in this game or round.
            - `free_games_off`: The league counts only the games of its rounds.
            - `game_full`: No seat is free.
            - `league_ended`: The league's season has ended.
            - `league_full`: The league has as many members as it takes.
            - `league_game`: A league decides who sits in its games, and on what terms.
            - `options_fixed`: A league's terms are fixed, as is a ready check once others sit.
          x-codes:
          - already_seated
          - free_games_off
          - game_full
          - league_ended
          - league_full
          - league_game
          - options_fixed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/blocks:
    get:
      operationId: listBlocks
      description: List the players whom you have blocked.
      summary: List the players whom you have blocked
      tags:
      - Lobby
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
              examples:
                OneBlock:
                  summary: One block
                  value:
                    results:
                    - id: 1
                      name: Íñigo
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
    post:
      operationId: blockPlayer
      description: |-
        Block a player's account.

        It can't join, watch or be carried into games that you host, and is never matched with you.
      summary: Block a player's account
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlockRequest'
            examples:
              Player2:
                summary: Player 2
                value:
                  game: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                  player: 2
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Block'
              examples:
                Player2:
                  summary: Player 2
                  value:
                    id: 1
                    name: Íñigo
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `cannot_block`: The player is a bot, the caller's own, or of a deleted account.
            - `too_many_blocks`: The caller has as many blocks as an account can have.
          x-codes:
          - cannot_block
          - too_many_blocks
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/blocks/{id}:
    delete:
      operationId: liftBlock
      description: Lift one of your blocks.
      summary: Lift one of your blocks
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: From `listBlocks`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      security:
      - bearer: []
      responses:
        '204':
          description: The block is lifted.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/find:
    post:
      operationId: findGame
      description: |-
        Find the latest round that isn't cancelled, by the code of any round. It joins nothing.

        Wrong codes count as they do for `joinGame`.
      summary: Find the latest round that isn't cancelled, by the code of any round
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FindGameRequest'
            examples:
              ByCode:
                summary: By code
                value:
                  code: FXCPH4
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundGame'
              examples:
                ByCode:
                  summary: By code
                  value:
                    game:
                      id: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                      code: FXCPH4
                      title: Friday
                      status: waiting
                      version: 3
                      dice: table
                      created_at: '2026-01-31T20:16:38.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: false
                      actions: []
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: true
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `blocked`: The host or organiser has blocked the caller.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
          x-codes:
          - app_suspended
          - banned
          - blocked
          - insufficient_scope
          - key_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `code_not_found`: No game, league or device has this code.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - code_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/games/join:
    post:
      operationId: joinGame
      description: |-
        Take a seat in a waiting game, take over an open one, or watch.

        `name` defaults to your account's. Joining again with no `name` adds no seat. An open seat
        can be taken in play too, and a game can be watched in any status.
      summary: Take a seat in a waiting game, take over an open one, or watch
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              ByCode:
                summary: By code
                value:
                  code: 9HMM63
              OnlyToWatch:
                summary: Only to watch
                value:
                  code: FXCPH4
                  watch: true
              TakingOverASeat:
                summary: Taking over a seat
                value:
                  code: FXCPH4
                  player: 2
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ByCode:
                  summary: By code
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: waiting
                      version: 5
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: false
                      actions:
                      - seed
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 10
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 5
                      move: 5
                      type: joined
                      at: '2026-01-31T20:15:26.000000Z'
                      seat: 1
                      player: 2
                      actor: 2
                      bot: null
                      ready: true
                      name: Íñigo
                OnlyToWatch:
                  summary: Only to watch
                  value:
                    game:
                      id: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                      code: FXCPH4
                      title: Friday
                      status: waiting
                      version: 3
                      dice: table
                      created_at: '2026-01-31T20:16:38.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: true
                      actions:
                      - join
                      - start
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: true
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events: []
                TakingOverASeat:
                  summary: Taking over a seat
                  value:
                    game:
                      id: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                      code: FXCPH4
                      title: Friday
                      status: waiting
                      version: 4
                      dice: table
                      created_at: '2026-01-31T20:16:38.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: true
                      actions:
                      - start
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 10
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 4
                      move: 4
                      type: seat_taken
                      at: '2026-01-31T20:16:44.000000Z'
                      seat: 1
                      player: 2
                      actor: 2
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - server_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `blocked`: The host or organiser has blocked the caller.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `not_a_member`: A league's games seat its active members alone.
            - `not_a_player`: The caller has no part in this game.
            - `not_listed`: An unlisted game is joined by its code.
            - `not_your_player`: The seat or player belongs to another account.
          x-codes:
          - app_suspended
          - banned
          - blocked
          - insufficient_scope
          - key_needed
          - name_locked
          - not_a_member
          - not_a_player
          - not_listed
          - not_your_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `code_not_found`: No game, league or device has this code.
            - `game_not_found`: No game has this id.
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - code_not_found
          - game_not_found
          - league_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `already_seated`: The member has a seat in this game or round.
            - `already_seeded`: The account has given its client seed.
            - `already_started`: The game is in play and can't be joined.
            - `free_games_off`: The league counts only the games of its rounds.
            - `game_full`: No seat is free.
            - `game_over`: The game is finished or cancelled.
            - `league_ended`: The league's season has ended.
            - `league_full`: The league has as many members as it takes.
            - `league_game`: A league decides who sits in its games, and on what terms.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `seat_not_open`: The seat's holder hasn't opened it, or another account has taken it.
            - `seats_fixed`: The seats of a match can't be added to or opened.
            - `stale_version`: The game is not at `expected_version`.
            - `too_many_seeds`: The game has as many client seeds as it takes.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - already_seated
          - already_seeded
          - already_started
          - free_games_off
          - game_full
          - game_over
          - league_ended
          - league_full
          - league_game
          - log_full
          - result_locked
          - seat_not_open
          - seats_fixed
          - stale_version
          - too_many_seeds
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/roll:
    post:
      operationId: roll
      description: Make the turn's first throw, or a bonus throw.
      summary: Make the turn's first throw, or a bonus throw
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollRequest'
            examples:
              ServerDice:
                summary: Server dice
                value: {}
              RealDice:
                summary: Real dice
                value:
                  faces:
                  - 6
                  - 2
                  - 5
                  - 6
                  - 1
                  - 4
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ServerDice:
                  summary: Server dice
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: playing
                      version: 11
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: '2026-01-31T20:15:36.000000Z'
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - resign
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 18
                        starting_life: 18
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: 17
                        starting_life: 17
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 1
                        seat: 0
                        phase: decide
                        faces:
                        - 5
                        - 2
                        - 2
                        - 3
                        - 3
                        - 3
                        kept: []
                        total: 18
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - reroll
                        - stand
                        if_stand:
                          effect: self_damage
                          amount: 12
                        deadline: '2026-01-31T20:17:36.000000Z'
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 11
                      move: 11
                      type: rolled
                      at: '2026-01-31T20:15:38.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 5
                      - 2
                      - 2
                      - 3
                      - 3
                      - 3
                      kept: []
                RealDice:
                  summary: Real dice
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: playing
                      version: 7
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 19
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 1
                        seat: 0
                        phase: decide
                        faces:
                        - 6
                        - 2
                        - 5
                        - 6
                        - 1
                        - 4
                        kept: []
                        total: 24
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - reroll
                        - stand
                        if_stand:
                          effect: self_damage
                          amount: 6
                        deadline: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 7
                      move: 7
                      type: rolled
                      at: '2026-01-31T20:16:12.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 6
                      - 2
                      - 5
                      - 6
                      - 1
                      - 4
                      kept: []
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            reroll:
              $ref: '#/components/links/reroll'
            stand:
              $ref: '#/components/links/stand'
            getAdvice:
              $ref: '#/components/links/getAdvice'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `faces_required`: A throw in a table game needs `faces`.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - faces_required
          - invalid
          - malformed_json
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `not_your_turn`: Another seat is in turn.
            - `result_locked`: The game's league round is closed.
            - `stale_turn`: The game is not in `expected_turn`.
            - `stale_version`: The game is not at `expected_version`.
            - `too_many_hits`: The bonus throws can't have given this many hits.
            - `wrong_face_count`: `faces` doesn't have one face for each die thrown.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - not_your_turn
          - result_locked
          - stale_turn
          - stale_version
          - too_many_hits
          - wrong_face_count
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/reroll:
    post:
      operationId: reroll
      description: Keep at least one more die and throw the rest again. Kept dice
        stay kept.
      summary: Keep at least one more die and throw the rest again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RerollRequest'
            examples:
              KeepThreeDice:
                summary: Keep three dice
                value:
                  keep:
                  - 0
                  - 4
                  - 5
              RealDice:
                summary: Real dice
                value:
                  keep:
                  - 0
                  - 2
                  - 3
                  faces:
                  - 6
                  - 5
                  - 5
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                KeepThreeDice:
                  summary: Keep three dice
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: playing
                      version: 12
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: '2026-01-31T20:15:36.000000Z'
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - resign
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 18
                        starting_life: 18
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: 17
                        starting_life: 17
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 1
                        seat: 0
                        phase: decide
                        faces:
                        - 5
                        - 3
                        - 1
                        - 1
                        - 3
                        - 3
                        kept:
                        - 0
                        - 4
                        - 5
                        total: 16
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - reroll
                        - stand
                        if_stand:
                          effect: self_damage
                          amount: 14
                        deadline: '2026-01-31T20:17:36.000000Z'
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 12
                      move: 12
                      type: rolled
                      at: '2026-01-31T20:15:46.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 5
                      - 3
                      - 1
                      - 1
                      - 3
                      - 3
                      kept:
                      - 0
                      - 4
                      - 5
                RealDice:
                  summary: Real dice
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: playing
                      version: 8
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 19
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 1
                        seat: 0
                        phase: decide
                        faces:
                        - 6
                        - 6
                        - 5
                        - 6
                        - 5
                        - 5
                        kept:
                        - 0
                        - 2
                        - 3
                        total: 33
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - reroll
                        - stand
                        if_stand:
                          effect: attack
                          amount: 3
                        deadline: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 8
                      move: 8
                      type: rolled
                      at: '2026-01-31T20:16:14.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 6
                      - 6
                      - 5
                      - 6
                      - 5
                      - 5
                      kept:
                      - 0
                      - 2
                      - 3
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            reroll:
              $ref: '#/components/links/reroll'
            stand:
              $ref: '#/components/links/stand'
            getAdvice:
              $ref: '#/components/links/getAdvice'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `faces_required`: A throw in a table game needs `faces`.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - faces_required
          - invalid
          - malformed_json
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `keep_adds_nothing`: `keep` names only dice that are kept already.
            - `keep_leaves_nothing`: `keep` would leave no die to throw.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `not_your_turn`: Another seat is in turn.
            - `result_locked`: The game's league round is closed.
            - `stale_turn`: The game is not in `expected_turn`.
            - `stale_version`: The game is not at `expected_version`.
            - `wrong_face_count`: `faces` doesn't have one face for each die thrown.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - keep_adds_nothing
          - keep_leaves_nothing
          - log_full
          - not_your_turn
          - result_locked
          - stale_turn
          - stale_version
          - wrong_face_count
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/stand:
    post:
      operationId: stand
      description: Stand on the total. Above 30 the rival loses the difference; below
        30 you do.
      summary: Stand on the total
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StandRequest'
            examples:
              ServerDice:
                summary: Server dice
                value: {}
              OnlyInThisTurn:
                summary: Only in this turn
                value:
                  seat: 0
                  expected_turn: 1
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ServerDice:
                  summary: Server dice
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: playing
                      version: 15
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: '2026-01-31T20:15:36.000000Z'
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - resign
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 4
                        starting_life: 18
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: 17
                        starting_life: 17
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 2
                        seat: 1
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        if_stand: null
                        deadline: '2026-01-31T20:17:52.000000Z'
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 13
                      move: 13
                      type: stood
                      at: '2026-01-31T20:15:52.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      total: 16
                      target: null
                      hit_face: null
                    - seq: 14
                      move: 13
                      type: damaged
                      at: '2026-01-31T20:15:52.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      amount: 14
                      life: 4
                      by: 0
                    - seq: 15
                      move: 13
                      type: turn_started
                      at: '2026-01-31T20:15:52.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      number: 2
                      deadline: '2026-01-31T20:17:52.000000Z'
                OnlyInThisTurn:
                  summary: Only in this turn
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: playing
                      version: 11
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 3
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 16
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 2
                        seat: 1
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        - score
                        if_stand: null
                        deadline: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 9
                      move: 9
                      type: stood
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      total: 33
                      target: 1
                      hit_face: null
                    - seq: 10
                      move: 9
                      type: damaged
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 3
                      life: 16
                      by: 0
                    - seq: 11
                      move: 9
                      type: turn_started
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      number: 2
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            roll:
              $ref: '#/components/links/roll'
            score:
              $ref: '#/components/links/score'
            undo:
              $ref: '#/components/links/undo'
            resign:
              $ref: '#/components/links/resign'
            listTurns:
              $ref: '#/components/links/listTurns'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `not_your_turn`: Another seat is in turn.
            - `result_locked`: The game's league round is closed.
            - `stale_turn`: The game is not in `expected_turn`.
            - `stale_version`: The game is not at `expected_version`.
            - `target_is_self`: The `target` is the attacker.
            - `target_not_next`: Under `next` targeting, the `target` is not the next living seat.
            - `target_out`: The `target` is out.
            - `target_required`: The attack needs a `target`.
            - `target_unknown`: The `target` is not a seat.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - not_your_turn
          - result_locked
          - stale_turn
          - stale_version
          - target_is_self
          - target_not_next
          - target_out
          - target_required
          - target_unknown
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/score:
    post:
      operationId: score
      description: Enter a whole turn at once, by its total. Table games only.
      summary: Enter a whole turn at once, by its total
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              AWholeTurn:
                summary: A whole turn
                value:
                  total: 28
                  expected_turn: 2
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                AWholeTurn:
                  summary: A whole turn
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: playing
                      version: 18
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 3
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 14
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 3
                        seat: 0
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        - score
                        if_stand: null
                        deadline: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 16
                      move: 16
                      type: stood
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      total: 28
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 17
                      move: 16
                      type: damaged
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 2
                      life: 14
                      by: 1
                    - seq: 18
                      move: 16
                      type: turn_started
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 3
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            roll:
              $ref: '#/components/links/roll'
            score:
              $ref: '#/components/links/score'
            undo:
              $ref: '#/components/links/undo'
            resign:
              $ref: '#/components/links/resign'
            correctTurn:
              $ref: '#/components/links/correctTurn'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `no_bonus_throw`: `hits` were sent for a turn without a bonus throw.
            - `not_your_turn`: Another seat is in turn.
            - `result_locked`: The game's league round is closed.
            - `stale_turn`: The game is not in `expected_turn`.
            - `stale_version`: The game is not at `expected_version`.
            - `target_is_self`: The `target` is the attacker.
            - `target_not_next`: Under `next` targeting, the `target` is not the next living seat.
            - `target_out`: The `target` is out.
            - `target_required`: The attack needs a `target`.
            - `target_unknown`: The `target` is not a seat.
            - `too_many_hits`: The bonus throws can't have given this many hits.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - no_bonus_throw
          - not_your_turn
          - result_locked
          - stale_turn
          - stale_version
          - target_is_self
          - target_not_next
          - target_out
          - target_required
          - target_unknown
          - too_many_hits
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/resign:
    post:
      operationId: resign
      description: |-
        Give up a seat, in or out of turn.

        With server dice and no clock, a living player may also resign a rival whose turn has
        stood still for three days.
      summary: Give up a seat, in or out of turn
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResignRequest'
            examples:
              Seat1GivesUp:
                summary: Seat 1 gives up
                value:
                  seat: 1
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                Seat1GivesUp:
                  summary: Seat 1 gives up
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: finished
                      version: 18
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: '2026-01-31T20:15:36.000000Z'
                      ended_at: '2026-01-31T20:15:58.000000Z'
                      host: false
                      scorer: false
                      actions:
                      - rematch
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 4
                        starting_life: 18
                        entered_life: null
                        alive: true
                        place: 1
                        damage_dealt: 0
                        wins: 1
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: 0
                        starting_life: 17
                        entered_life: null
                        alive: false
                        place: 2
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 10
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: 0
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: 8ec4c958be1e27c0e5ac5ca3ac4c5e81201592cc9b9703324d283f34d9e69b6c
                    events:
                    - seq: 16
                      move: 16
                      type: resigned
                      at: '2026-01-31T20:15:58.000000Z'
                      seat: 1
                      player: 2
                      actor: 2
                      reason: player
                    - seq: 17
                      move: 16
                      type: eliminated
                      at: '2026-01-31T20:15:58.000000Z'
                      seat: 1
                      player: 2
                      actor: 2
                    - seq: 18
                      move: 16
                      type: finished
                      at: '2026-01-31T20:15:58.000000Z'
                      seat: 0
                      player: 1
                      actor: 2
                      winner: 0
                      server_seed: 8ec4c958be1e27c0e5ac5ca3ac4c5e81201592cc9b9703324d283f34d9e69b6c
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            rematch:
              $ref: '#/components/links/rematch'
            getAnalysis:
              $ref: '#/components/links/getAnalysis'
            exportGame:
              $ref: '#/components/links/exportGame'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
            - `not_your_player`: The seat or player belongs to another account.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          - not_your_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `already_out`: The seat is out.
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `no_such_seat`: The game has no such seat.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - already_out
          - game_over
          - log_full
          - no_such_seat
          - result_locked
          - stale_version
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/undo:
    post:
      operationId: undo
      description: |-
        Withdraw the last move of a table game. By a scorer, or whoever made that move.

        It can be repeated back through the start, and can reopen a finished game.
      summary: Withdraw the last move of a table game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoRequest'
            examples:
              AMistypedTotal:
                summary: A mistyped total
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                AMistypedTotal:
                  summary: A mistyped total
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: playing
                      version: 15
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 3
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 16
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 2
                        seat: 1
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        - score
                        if_stand: null
                        deadline: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 15
                      move: 15
                      type: undone
                      at: '2026-01-31T20:16:20.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      undoes:
                      - 12
                      - 13
                      - 14
                      restored_lives:
                      - seat: 1
                        life: 16
                      restored_turn:
                        number: 2
                        seat: 1
                        deadline: null
                        phase: roll
                        throws: []
                        stood_on: null
                        target: null
                        hit_face: null
                        bonus_throws: []
                        hits: 0
                        damage: []
                        resigned: []
                        timed_out: false
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            roll:
              $ref: '#/components/links/roll'
            score:
              $ref: '#/components/links/score'
            undo:
              $ref: '#/components/links/undo'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
            - `not_your_move`: Only a scorer or whoever made a move may undo it.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          - not_your_move
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `nothing_to_undo`: No move is left that can be undone.
            - `rematch_exists`: A game can't be reopened while it has a rematch.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `too_far_back`: More moves would be withdrawn than one request may withdraw.
          x-codes:
          - game_over
          - log_full
          - nothing_to_undo
          - rematch_exists
          - result_locked
          - stale_version
          - too_far_back
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/players:
    post:
      operationId: addPlayer
      description: |-
        Add a player whom you hold, or a bot, to a waiting game. Host only.

        At a table, `player` seats again someone who left the series, with their `id` and wins.
      summary: Add a player whom you hold, or a bot, to a waiting game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddPlayerRequest'
            examples:
              ABot:
                summary: A bot
                value:
                  bot: normal
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ABot:
                  summary: A bot
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: waiting
                      version: 6
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - start
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 3
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 3
                        seat: 2
                        name: Bot (normal)
                        label: Bot (normal)
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: normal
                        holder: null
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 6
                      move: 6
                      type: joined
                      at: '2026-01-31T20:15:30.000000Z'
                      seat: 2
                      player: 3
                      actor: 1
                      bot: normal
                      name: Bot (normal)
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - server_dice_only
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `blocked`: The host or organiser has blocked the caller.
            - `host_only`: Only the host may do this.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `not_a_member`: A league's games seat its active members alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - blocked
          - host_only
          - insufficient_scope
          - key_needed
          - name_locked
          - not_a_member
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - league_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `already_seated`: The member has a seat in this game or round.
            - `free_games_off`: The league counts only the games of its rounds.
            - `game_full`: No seat is free.
            - `game_over`: The game is finished or cancelled.
            - `league_ended`: The league's season has ended.
            - `league_full`: The league has as many members as it takes.
            - `league_game`: A league decides who sits in its games, and on what terms.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `seats_fixed`: The seats of a match can't be added to or opened.
            - `stale_version`: The game is not at `expected_version`.
            - `too_many_bots`: The game has as many bots as the server allows.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - already_seated
          - free_games_off
          - game_full
          - game_over
          - league_ended
          - league_full
          - league_game
          - log_full
          - result_locked
          - seats_fixed
          - stale_version
          - too_many_bots
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/players/{player}:
    patch:
      operationId: updatePlayer
      description: |-
        Rename a player, move them, or open their seat.

        The host or the holder renames, at any time. The host moves players while the game waits.
        Only the holder opens or closes a seat. The holder or a scorer enters `life`.
      summary: Rename a player, move them, or open their seat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
        description: The `id`, not the seat.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdatePlayerRequest'
            examples:
              ANewName:
                summary: A new name
                value:
                  name: Eva M.
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ANewName:
                  summary: A new name
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: waiting
                      version: 4
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - start
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 4
                      move: 4
                      type: renamed
                      at: '2026-01-31T20:16:08.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      name: Eva M.
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `host_only`: Only the host may do this.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `not_a_player`: The caller has no part in this game.
            - `not_your_player`: The seat or player belongs to another account.
          x-codes:
          - app_suspended
          - banned
          - host_only
          - insufficient_scope
          - key_needed
          - name_locked
          - not_a_player
          - not_your_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `no_such_seat`: The game has no such seat.
            - `result_locked`: The game's league round is closed.
            - `seats_fixed`: The seats of a match can't be added to or opened.
            - `stale_version`: The game is not at `expected_version`.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - no_such_seat
          - result_locked
          - seats_fixed
          - stale_version
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
    delete:
      operationId: removePlayer
      description: 'Take a player out of a waiting game: the host removes them, or
        their holder leaves.'
      summary: Take a player out of a waiting game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
        description: The `id`, not the seat.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                TheBotIsSentAway:
                  summary: The bot is sent away
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: waiting
                      version: 7
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - start
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 7
                      move: 7
                      type: left
                      at: '2026-01-31T20:15:32.000000Z'
                      seat: 2
                      player: 3
                      actor: 1
                      name: Bot (normal)
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
            - `not_your_player`: The seat or player belongs to another account.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          - not_your_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - result_locked
          - stale_version
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/players/{player}/release:
    post:
      operationId: releaseSeat
      description: |-
        Give a seat at a table back to the host, open. By its holder or the host.

        The holder goes on watching, and may take another seat.
      summary: Give a seat at a table back to the host, open
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
        description: The `id`, not the seat.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeRequest'
            examples:
              TheWrongSeat:
                summary: The wrong seat
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                TheWrongSeat:
                  summary: The wrong seat
                  value:
                    game:
                      id: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                      code: FXCPH4
                      title: Friday
                      status: waiting
                      version: 5
                      dice: table
                      created_at: '2026-01-31T20:16:38.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: true
                      actions:
                      - join
                      - start
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                        open: true
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 5
                      move: 5
                      type: seat_opened
                      at: '2026-01-31T20:16:46.000000Z'
                      seat: 1
                      player: 2
                      actor: 0
                      open: true
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
            - `not_your_player`: The seat or player belongs to another account.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          - not_your_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
          x-codes:
          - game_over
          - log_full
          - result_locked
          - stale_version
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/leave:
    post:
      operationId: leaveGame
      description: |-
        Stop watching, or give up your seats in a waiting game.

        A host's role goes to the first other seated account; with none, the game is cancelled.
      summary: Stop watching, or give up your seats in a waiting game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeRequest'
            examples:
              GivingUpASeat:
                summary: Giving up a seat
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                GivingUpASeat:
                  summary: Giving up a seat
                  value:
                    game:
                      id: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                      code: null
                      title: Friday
                      status: waiting
                      version: 8
                      dice: table
                      created_at: '2026-01-31T20:16:38.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: false
                      actions: []
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      player_count: 1
                      players:
                      - id: 2
                        seat: 0
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 3
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 8
                      move: 8
                      type: left
                      at: '2026-01-31T20:17:00.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      name: Ana
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - result_locked
          - stale_version
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/host:
    post:
      operationId: handOver
      description: |-
        Make another player's holder the host, or take over hosting a table.

        Only the host sends `player`. With `open_host`, anyone who has a seat may send `{}`.
      summary: Make another player's holder the host, or take over hosting a table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOverRequest'
            examples:
              ToPlayer2:
                summary: To player 2
                value:
                  player: 2
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ToPlayer2:
                  summary: To player 2
                  value:
                    game:
                      id: c3e8e0e1-8021-4e39-b40f-0f3541cf794e
                      code: FXCPH4
                      title: Friday
                      status: waiting
                      version: 7
                      dice: table
                      created_at: '2026-01-31T20:16:38.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: true
                      actions:
                      - start
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: anyone
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 3
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 7
                      move: 7
                      type: host_changed
                      at: '2026-01-31T20:16:50.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `blocked`: The host or organiser has blocked the caller.
            - `host_only`: Only the host may do this.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - blocked
          - host_only
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `cannot_host`: The player is a bot, or their account is banned or deleted.
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
          x-codes:
          - cannot_host
          - game_over
          - log_full
          - result_locked
          - stale_version
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/ready:
    post:
      operationId: ready
      description: |-
        Agree to play, for all your seats. Sent again, it changes nothing.

        With `ready_check` and server dice, the game starts once everyone is ready.
      summary: Agree to play, for all your seats
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReadyRequest'
            examples:
              WithNoSeed:
                summary: With no seed
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                WithNoSeed:
                  summary: With no seed
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: waiting
                      version: 8
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - start
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 8
                      move: 8
                      type: readied
                      at: '2026-01-31T20:15:34.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - server_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `already_seeded`: The account has given its client seed.
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `too_many_seeds`: The game has as many client seeds as it takes.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - already_seeded
          - game_over
          - log_full
          - result_locked
          - stale_version
          - too_many_seeds
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/seed:
    post:
      operationId: seed
      description: Add your client seed to a waiting game, if you gave none on joining.
      summary: Add your client seed to a waiting game, if you gave none on joining
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedRequest'
            examples:
              ASeedOfYourOwn:
                summary: A seed of your own
                value:
                  client_seed: ana-1
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ASeedOfYourOwn:
                  summary: A seed of your own
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: waiting
                      version: 4
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 4
                      move: 4
                      type: seeded
                      at: '2026-01-31T20:15:20.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      client_seed: ana-1
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - server_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `already_seeded`: The account has given its client seed.
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `too_many_seeds`: The game has as many client seeds as it takes.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - already_seeded
          - game_over
          - log_full
          - result_locked
          - stale_version
          - too_many_seeds
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/start:
    post:
      operationId: start
      description: |-
        Start the game, as its host or a scorer.

        The server rolls the lives; at a table you send them.
      summary: Start the game, as its host or a scorer
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
            examples:
              ServerDice:
                summary: Server dice
                value: {}
              RealDice:
                summary: Real dice
                value:
                  lives:
                  - 21
                  - 19
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ServerDice:
                  summary: Server dice
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: playing
                      version: 10
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: '2026-01-31T20:15:36.000000Z'
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - resign
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 18
                        starting_life: 18
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: 17
                        starting_life: 17
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                        open: false
                        ready: true
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 1
                        seat: 0
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        if_stand: null
                        deadline: '2026-01-31T20:17:36.000000Z'
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 9
                      move: 9
                      type: started
                      at: '2026-01-31T20:15:36.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      players:
                      - 1
                      - 2
                      lives:
                      - 18
                      - 17
                      first_seat: 0
                      client_seed: ana-1
                      life_faces:
                      - - 2
                        - 5
                        - 4
                        - 3
                        - 2
                        - 2
                      - - 3
                        - 5
                        - 1
                        - 2
                        - 5
                        - 1
                    - seq: 10
                      move: 9
                      type: turn_started
                      at: '2026-01-31T20:15:36.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 1
                      deadline: '2026-01-31T20:17:36.000000Z'
                RealDice:
                  summary: Real dice
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: playing
                      version: 6
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 19
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 1
                        seat: 0
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        - score
                        if_stand: null
                        deadline: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 5
                      move: 5
                      type: started
                      at: '2026-01-31T20:16:10.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      players:
                      - 1
                      - 2
                      lives:
                      - 21
                      - 19
                      first_seat: 0
                      client_seed: null
                    - seq: 6
                      move: 5
                      type: turn_started
                      at: '2026-01-31T20:16:10.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 1
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            roll:
              $ref: '#/components/links/roll'
            score:
              $ref: '#/components/links/score'
            undo:
              $ref: '#/components/links/undo'
            resign:
              $ref: '#/components/links/resign'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `lives_required`: The start of a table game needs `lives`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - invalid
          - lives_required
          - malformed_json
          - server_dice_only
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `host_only`: Only the host may do this.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - host_only
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `already_seeded`: The account has given its client seed.
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `not_ready`: The game has a ready check, and another account's seat isn't ready.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `too_few_players`: A game starts with two players or more.
            - `too_many_seeds`: The game has as many client seeds as it takes.
            - `wrong_life_count`: `lives` doesn't have one life for each seat.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - already_seeded
          - game_over
          - log_full
          - not_ready
          - result_locked
          - stale_version
          - too_few_players
          - too_many_seeds
          - wrong_life_count
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/cancel:
    post:
      operationId: cancel
      description: |-
        Cancel the game, as its host or with the key of the host's app.

        Once in play, the host can cancel only a table game or one in which no other account holds
        a seat. The app can cancel for as long as all who sit are its users.
      summary: Cancel the game, as its host or with the key of the host's app
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeRequest'
            examples:
              TimeToGoHome:
                summary: Time to go home
                value: {}
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                TimeToGoHome:
                  summary: Time to go home
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: cancelled
                      version: 19
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: '2026-01-31T20:16:36.000000Z'
                      host: true
                      scorer: true
                      actions: []
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 3
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 14
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 19
                      move: 19
                      type: cancelled
                      at: '2026-01-31T20:16:36.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      reason: host
                      server_seed: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            exportGame:
              $ref: '#/components/links/exportGame'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `host_only`: Only the host may do this.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - host_only
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `others_seated`: A game in play with other accounts can't be cancelled.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
          x-codes:
          - game_over
          - log_full
          - others_seated
          - result_locked
          - stale_version
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/rematch:
    post:
      operationId: rematch
      description: |-
        Get the next round of a finished game: a waiting game with the same players and options.

        Anyone in the game may ask, and all get the same new game unless that was cancelled.
        Whoever asks is ready for it.
      summary: Get the next round of a finished game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeRequest'
            examples:
              TheNextRound:
                summary: The next round
                value: {}
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                TheNextRound:
                  summary: The next round
                  value:
                    game:
                      id: 2d9ed444-af9b-4b74-8f82-c50524929ad8
                      code: THWGJM
                      title: null
                      status: waiting
                      version: 3
                      dice: server
                      created_at: '2026-01-31T20:16:04.000000Z'
                      started_at: null
                      ended_at: null
                      host: false
                      scorer: false
                      actions:
                      - seed
                      rematch: null
                      last_opener: 1
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 1
                        bot: null
                        holder: 1
                        mine: false
                        open: false
                        ready: false
                        blocked: false
                        account: null
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Íñigo
                        label: Íñigo
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 2
                        mine: true
                        open: false
                        ready: true
                        blocked: false
                        account: 10
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: bc6a065ac02045f6c35a85d27663be3e8ee1c806e7b890223b2151746c6af82b
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:04.000000Z'
                      seat: null
                      player: null
                      actor: 2
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      dice: server
                      rules_version: 1
                      commitment: bc6a065ac02045f6c35a85d27663be3e8ee1c806e7b890223b2151746c6af82b
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:04.000000Z'
                      seat: 0
                      player: 1
                      actor: 2
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:04.000000Z'
                      seat: 1
                      player: 2
                      actor: 2
                      bot: null
                      ready: true
                      name: Íñigo
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
            joinGame:
              $ref: '#/components/links/joinGame'
            addPlayer:
              $ref: '#/components/links/addPlayer'
            configureGame:
              $ref: '#/components/links/configureGame'
            seed:
              $ref: '#/components/links/seed'
            getGame:
              $ref: '#/components/links/getGame'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `blocked`: The host or organiser has blocked the caller.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - blocked
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - result_locked
          - stale_version
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/events:
    get:
      operationId: listEvents
      description: |-
        Read a game's events with a `seq` above `after`, oldest first.

        With `wait`, an answer that would be empty is held back until something happens.
      summary: Read a game's events with a seq above after, oldest first
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: Start after this number.
      - in: query
        name: game
        schema:
          type: boolean
          default: false
        description: Add the game as a stranger sees it.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
        description: Page size.
      - in: query
        name: own
        schema:
          type: boolean
          default: false
        description: 'With `game=true`: the game as you see it, not as a stranger
          does. It needs a token.'
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 60
          minimum: 0
          default: 0
        description: If there is no such event yet, wait this many seconds for one.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Watching
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              examples:
                TheLastMove:
                  summary: The last move
                  value:
                    results:
                    - seq: 13
                      move: 13
                      type: stood
                      at: '2026-01-31T20:15:52.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      total: 16
                      target: null
                      hit_face: null
                    - seq: 14
                      move: 13
                      type: damaged
                      at: '2026-01-31T20:15:52.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      amount: 14
                      life: 4
                      by: 0
                    - seq: 15
                      move: 13
                      type: turn_started
                      at: '2026-01-31T20:15:52.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      number: 2
                      deadline: '2026-01-31T20:17:52.000000Z'
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/{id}/stream:
    get:
      operationId: streamEvents
      description: |-
        Follow a game's events as they happen, with `EventSource` or `curl -N`.

        With no starting point the whole log comes first. A comment is sent every 15 seconds. The
        stream of an ended game closes at its rematch, or after ten minutes.
      summary: Follow a game's events as they happen, with EventSource or curl -N
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        description: Start after this `seq`. Browsers send it; it overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: Start after this `seq`.
      - in: query
        name: emotes
        schema:
          type: boolean
          default: false
        description: Also send a frame named `emote`, `{player, emote}`, for each
          `sendEmote`.
      - in: query
        name: game
        schema:
          type: boolean
          default: false
        description: Follow each batch of events with a frame named `game` that holds
          the game as a stranger sees it.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: query
        name: own
        schema:
          type: boolean
          default: false
        description: 'With `game=true`: the game as you see it, not as a stranger
          does. It needs a token.'
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Watching
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                AThrow:
                  value: |+
                    id: 9
                    data: {"seq":9,"move":9,"type":"rolled","at":"2026-01-31T20:15:00.000000Z","seat":1,"player":2,"faces":[6,2,5,6,1,4],"kept":[]}

                  summary: A throw
          description: 'Server-Sent Events: `id` is the `seq`, and `data` the event.'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '204':
          description: The game has ended, and nothing is left to send.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/{id}/emotes:
    post:
      operationId: sendEmote
      description: |-
        Say a set phrase from your seat, until ten minutes after the end.

        It isn't stored: only streams that are open with `emotes=true` get it.
      summary: Say a set phrase from your seat, until ten minutes after the end
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Watching
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmoteRequest'
            examples:
              AGreeting:
                summary: A greeting
                value:
                  emote: hello
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: It has gone to whoever is listening.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
          description: '- `game_over`: The game is finished or cancelled.'
          x-codes:
          - game_over
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/turns:
    get:
      operationId: listTurns
      description: Read a game's ended turns, oldest first. Turns that were undone
        are left out.
      summary: Read a game's ended turns, oldest first
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: Start after this number.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Records
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnPage'
              examples:
                TwoTurns:
                  summary: Two turns
                  value:
                    results:
                    - number: 1
                      seat: 0
                      throws:
                      - faces:
                        - 6
                        - 2
                        - 5
                        - 6
                        - 1
                        - 4
                        kept: []
                      - faces:
                        - 6
                        - 6
                        - 5
                        - 6
                        - 5
                        - 5
                        kept:
                        - 0
                        - 2
                        - 3
                      bonus_throws: []
                      total: 33
                      target: 1
                      hits: 0
                      damage:
                      - seat: 1
                        amount: 3
                        life: 16
                      resigned: []
                      timed_out: false
                    - number: 2
                      seat: 1
                      throws: []
                      bonus_throws: []
                      total: 28
                      target: null
                      hits: 0
                      damage:
                      - seat: 1
                        amount: 2
                        life: 14
                      resigned: []
                      timed_out: false
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/{id}/turns/{number}:
    patch:
      operationId: correctTurn
      description: |-
        Mend an ended turn of a table game. The later moves are entered again as they were.

        By a scorer, or whoever made all those moves. If one of them no longer fits, nothing
        changes, and the problem's `turn` says which. Without `target` the attack keeps its own.
        Turn 0 is the starting lives.
      summary: Mend an ended turn of a table game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
        description: The turn's `number`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectTurnRequest'
            examples:
              ItWas33:
                summary: It was 33
                value:
                  total: 33
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ItWas33:
                  summary: It was 33
                  value:
                    game:
                      id: 1463b705-66f8-4fc0-bdee-8647fbcaf503
                      code: GWYD7J
                      title: null
                      status: playing
                      version: 18
                      dice: table
                      created_at: '2026-01-31T20:16:06.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 3
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 14
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 3
                        seat: 0
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        - score
                        if_stand: null
                        deadline: null
                      winner: null
                      fairness: null
                    events: []
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
            - `not_your_move`: Only a scorer or whoever made a move may undo it.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          - not_your_move
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `turn_not_found`: No ended turn of this game has this number.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - turn_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `correction_conflicts`: A later turn no longer fits; its number is in `turn`.
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `no_bonus_throw`: `hits` were sent for a turn without a bonus throw.
            - `nothing_to_undo`: No move is left that can be undone.
            - `rematch_exists`: A game can't be reopened while it has a rematch.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `target_is_self`: The `target` is the attacker.
            - `target_not_next`: Under `next` targeting, the `target` is not the next living seat.
            - `target_out`: The `target` is out.
            - `target_required`: The attack needs a `target`.
            - `target_unknown`: The `target` is not a seat.
            - `too_far_back`: More moves would be withdrawn than one request may withdraw.
            - `too_many_hits`: The bonus throws can't have given this many hits.
            - `wrong_life_count`: `lives` doesn't have one life for each seat.
          x-codes:
          - correction_conflicts
          - game_over
          - log_full
          - no_bonus_throw
          - nothing_to_undo
          - rematch_exists
          - result_locked
          - stale_version
          - target_is_self
          - target_not_next
          - target_out
          - target_required
          - target_unknown
          - too_far_back
          - too_many_hits
          - wrong_life_count
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/export:
    get:
      operationId: exportGames
      description: |-
        Get all your ended games, in the order that they ended.

        With an app's key alone, its users' games. The answer is streamed. If it breaks off, drop
        the unfinished line and ask again with `after`.
      summary: Get all your ended games, in the order that they ended
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
        description: The `cursor` of the last line that you have.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Records
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
              examples:
                OneCancelledGame:
                  summary: One cancelled game
                  value: |
                    {"id":"a9c57ce8-b255-475a-930a-f4fc45482f28","ref":"evening:1","cursor":"AAZJtL7mxoCpxXzoslVHWpMK9PxFSC8o","export":{"format":1,"players":[{"id":1,"name":"Ana"}],"events":[{"seq":1,"move":1,"type":"created","at":"2026-01-31T20:15:04.000000Z","seat":null,"player":null,"actor":1,"rules":{"targeting":"next","hit_faces":false,"bonus_chaining":false,"overflow_carry":false},"listed":false,"bot_delay_ms":600,"advice":true,"scorers":"host","ready_check":false,"open_host":false,"dice":"table","rules_version":1,"commitment":null},{"seq":2,"move":1,"type":"joined","at":"2026-01-31T20:15:04.000000Z","seat":0,"player":1,"actor":1,"bot":null,"name":"Ana"},{"seq":3,"move":3,"type":"cancelled","at":"2026-01-31T20:15:06.000000Z","seat":null,"player":null,"actor":1,"reason":"host","server_seed":null}]}}
          description: 'A line of JSON for each game: `{id, ref, cursor, export}`.'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/import:
    post:
      operationId: importGame
      description: |-
        Make a new, unlisted game of an export. You are its host and hold its seats.

        Every move is checked against the rules, and a refusal names the first impossible event.
        A game with server dice imports only once it is over, and its dice are checked too.
      summary: Make a new, unlisted game of an export
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Export'
            examples:
              ATableGame:
                summary: A table game
                value:
                  format: 1
                  players:
                  - id: 1
                    name: Ana
                  - id: 2
                    name: Eva M.
                  events:
                  - seq: 1
                    move: 1
                    type: created
                    at: '2026-01-31T20:16:06.000000Z'
                    seat: null
                    player: null
                    actor: 1
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    listed: false
                    bot_delay_ms: 600
                    advice: true
                    scorers: host
                    ready_check: false
                    open_host: false
                    dice: table
                    rules_version: 1
                    commitment: null
                  - seq: 2
                    move: 1
                    type: joined
                    at: '2026-01-31T20:16:06.000000Z'
                    seat: 0
                    player: 1
                    actor: 1
                    bot: null
                    name: Ana
                  - seq: 3
                    move: 1
                    type: joined
                    at: '2026-01-31T20:16:06.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    bot: null
                    name: Eva M.
                  - seq: 4
                    move: 4
                    type: renamed
                    at: '2026-01-31T20:16:08.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    name: Eva M.
                  - seq: 5
                    move: 5
                    type: started
                    at: '2026-01-31T20:16:10.000000Z'
                    seat: null
                    player: null
                    actor: 1
                    players:
                    - 1
                    - 2
                    lives:
                    - 21
                    - 19
                    first_seat: 0
                    client_seed: null
                  - seq: 6
                    move: 5
                    type: turn_started
                    at: '2026-01-31T20:16:10.000000Z'
                    seat: 0
                    player: 1
                    actor: 1
                    number: 1
                    deadline: null
                  - seq: 7
                    move: 7
                    type: rolled
                    at: '2026-01-31T20:16:12.000000Z'
                    seat: 0
                    player: 1
                    actor: 1
                    faces:
                    - 6
                    - 2
                    - 5
                    - 6
                    - 1
                    - 4
                    kept: []
                  - seq: 8
                    move: 8
                    type: rolled
                    at: '2026-01-31T20:16:14.000000Z'
                    seat: 0
                    player: 1
                    actor: 1
                    faces:
                    - 6
                    - 6
                    - 5
                    - 6
                    - 5
                    - 5
                    kept:
                    - 0
                    - 2
                    - 3
                  - seq: 9
                    move: 9
                    type: stood
                    at: '2026-01-31T20:16:16.000000Z'
                    seat: 0
                    player: 1
                    actor: 1
                    total: 33
                    target: 1
                    hit_face: null
                  - seq: 10
                    move: 9
                    type: damaged
                    at: '2026-01-31T20:16:16.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    amount: 3
                    life: 16
                    by: 0
                  - seq: 11
                    move: 9
                    type: turn_started
                    at: '2026-01-31T20:16:16.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    number: 2
                    deadline: null
                  - seq: 12
                    move: 12
                    type: stood
                    at: '2026-01-31T20:16:18.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    total: 18
                    target: null
                    hit_face: null
                    hits: 0
                  - seq: 13
                    move: 12
                    type: damaged
                    at: '2026-01-31T20:16:18.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    amount: 12
                    life: 4
                    by: 1
                  - seq: 14
                    move: 12
                    type: turn_started
                    at: '2026-01-31T20:16:18.000000Z'
                    seat: 0
                    player: 1
                    actor: 1
                    number: 3
                    deadline: null
                  - seq: 15
                    move: 15
                    type: undone
                    at: '2026-01-31T20:16:20.000000Z'
                    seat: null
                    player: null
                    actor: 1
                    undoes:
                    - 12
                    - 13
                    - 14
                    restored_lives:
                    - seat: 1
                      life: 16
                    restored_turn:
                      number: 2
                      seat: 1
                      deadline: null
                      phase: roll
                      throws: []
                      stood_on: null
                      target: null
                      hit_face: null
                      bonus_throws: []
                      hits: 0
                      damage: []
                      resigned: []
                      timed_out: false
                  - seq: 16
                    move: 16
                    type: stood
                    at: '2026-01-31T20:16:22.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    total: 28
                    target: null
                    hit_face: null
                    hits: 0
                  - seq: 17
                    move: 16
                    type: damaged
                    at: '2026-01-31T20:16:22.000000Z'
                    seat: 1
                    player: 2
                    actor: 1
                    amount: 2
                    life: 14
                    by: 1
                  - seq: 18
                    move: 16
                    type: turn_started
                    at: '2026-01-31T20:16:22.000000Z'
                    seat: 0
                    player: 1
                    actor: 1
                    number: 3
                    deadline: null
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                ATableGame:
                  summary: A table game
                  value:
                    game:
                      id: 5f11d2ab-6c9a-4677-818e-991dd39adcf8
                      code: YEW6FY
                      title: null
                      status: playing
                      version: 18
                      dice: table
                      created_at: '2026-01-31T20:16:34.000000Z'
                      started_at: '2026-01-31T20:16:10.000000Z'
                      ended_at: null
                      host: true
                      scorer: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: true
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: 21
                        starting_life: 21
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 3
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      - id: 2
                        seat: 1
                        name: Eva M.
                        label: Eva M.
                        life: 14
                        starting_life: 19
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn:
                        number: 3
                        seat: 0
                        phase: roll
                        faces: []
                        kept: []
                        total: null
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - roll
                        - score
                        if_stand: null
                        deadline: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      dice: table
                      rules_version: 1
                      commitment: null
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      bot: null
                      name: Eva M.
                    - seq: 4
                      move: 4
                      type: renamed
                      at: '2026-01-31T20:16:08.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      name: Eva M.
                    - seq: 5
                      move: 5
                      type: started
                      at: '2026-01-31T20:16:10.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      players:
                      - 1
                      - 2
                      lives:
                      - 21
                      - 19
                      first_seat: 0
                      client_seed: null
                    - seq: 6
                      move: 5
                      type: turn_started
                      at: '2026-01-31T20:16:10.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 1
                      deadline: null
                    - seq: 7
                      move: 7
                      type: rolled
                      at: '2026-01-31T20:16:12.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 6
                      - 2
                      - 5
                      - 6
                      - 1
                      - 4
                      kept: []
                    - seq: 8
                      move: 8
                      type: rolled
                      at: '2026-01-31T20:16:14.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 6
                      - 6
                      - 5
                      - 6
                      - 5
                      - 5
                      kept:
                      - 0
                      - 2
                      - 3
                    - seq: 9
                      move: 9
                      type: stood
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      total: 33
                      target: 1
                      hit_face: null
                    - seq: 10
                      move: 9
                      type: damaged
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 3
                      life: 16
                      by: 0
                    - seq: 11
                      move: 9
                      type: turn_started
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      number: 2
                      deadline: null
                    - seq: 12
                      move: 12
                      type: stood
                      at: '2026-01-31T20:16:18.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      total: 18
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 13
                      move: 12
                      type: damaged
                      at: '2026-01-31T20:16:18.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 12
                      life: 4
                      by: 1
                    - seq: 14
                      move: 12
                      type: turn_started
                      at: '2026-01-31T20:16:18.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 3
                      deadline: null
                    - seq: 15
                      move: 15
                      type: undone
                      at: '2026-01-31T20:16:20.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      undoes:
                      - 12
                      - 13
                      - 14
                      restored_lives:
                      - seat: 1
                        life: 16
                      restored_turn:
                        number: 2
                        seat: 1
                        deadline: null
                        phase: roll
                        throws: []
                        stood_on: null
                        target: null
                        hit_face: null
                        bonus_throws: []
                        hits: 0
                        damage: []
                        resigned: []
                        timed_out: false
                    - seq: 16
                      move: 16
                      type: stood
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      total: 28
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 17
                      move: 16
                      type: damaged
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 2
                      life: 14
                      by: 1
                    - seq: 18
                      move: 16
                      type: turn_started
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 3
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            getGame:
              $ref: '#/components/links/getGame'
            listEvents:
              $ref: '#/components/links/listEvents'
            listTurns:
              $ref: '#/components/links/listTurns'
            getSheet:
              $ref: '#/components/links/getSheet'
            getSheetCsv:
              $ref: '#/components/links/getSheetCsv'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `invalid_export`: The document is not an export, or its log is impossible.
            - `malformed_json`: The body is not a JSON object.
            - `seed_not_revealed`: A server-dice game imports only once it is over.
            - `unsupported_format`: The export is of a later format than this server reads.
          x-codes:
          - bad_request
          - invalid
          - invalid_export
          - malformed_json
          - seed_not_revealed
          - unsupported_format
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/games/{id}/export:
    get:
      operationId: exportGame
      description: |-
        Get a game in any status as one document, to keep, verify or import.

        It holds no account, no code and no unrevealed seed.
      summary: Get a game in any status as one document, to keep, verify or import
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Records
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              examples:
                ATableGame:
                  summary: A table game
                  value:
                    format: 1
                    players:
                    - id: 1
                      name: Ana
                    - id: 2
                      name: Eva M.
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      dice: table
                      rules_version: 1
                      commitment: null
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:06.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      bot: null
                      name: Eva M.
                    - seq: 4
                      move: 4
                      type: renamed
                      at: '2026-01-31T20:16:08.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      name: Eva M.
                    - seq: 5
                      move: 5
                      type: started
                      at: '2026-01-31T20:16:10.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      players:
                      - 1
                      - 2
                      lives:
                      - 21
                      - 19
                      first_seat: 0
                      client_seed: null
                    - seq: 6
                      move: 5
                      type: turn_started
                      at: '2026-01-31T20:16:10.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 1
                      deadline: null
                    - seq: 7
                      move: 7
                      type: rolled
                      at: '2026-01-31T20:16:12.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 6
                      - 2
                      - 5
                      - 6
                      - 1
                      - 4
                      kept: []
                    - seq: 8
                      move: 8
                      type: rolled
                      at: '2026-01-31T20:16:14.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      faces:
                      - 6
                      - 6
                      - 5
                      - 6
                      - 5
                      - 5
                      kept:
                      - 0
                      - 2
                      - 3
                    - seq: 9
                      move: 9
                      type: stood
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      total: 33
                      target: 1
                      hit_face: null
                    - seq: 10
                      move: 9
                      type: damaged
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 3
                      life: 16
                      by: 0
                    - seq: 11
                      move: 9
                      type: turn_started
                      at: '2026-01-31T20:16:16.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      number: 2
                      deadline: null
                    - seq: 12
                      move: 12
                      type: stood
                      at: '2026-01-31T20:16:18.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      total: 18
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 13
                      move: 12
                      type: damaged
                      at: '2026-01-31T20:16:18.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 12
                      life: 4
                      by: 1
                    - seq: 14
                      move: 12
                      type: turn_started
                      at: '2026-01-31T20:16:18.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 3
                      deadline: null
                    - seq: 15
                      move: 15
                      type: undone
                      at: '2026-01-31T20:16:20.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      undoes:
                      - 12
                      - 13
                      - 14
                      restored_lives:
                      - seat: 1
                        life: 16
                      restored_turn:
                        number: 2
                        seat: 1
                        deadline: null
                        phase: roll
                        throws: []
                        stood_on: null
                        target: null
                        hit_face: null
                        bonus_throws: []
                        hits: 0
                        damage: []
                        resigned: []
                        timed_out: false
                    - seq: 16
                      move: 16
                      type: stood
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      total: 28
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 17
                      move: 16
                      type: damaged
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 1
                      player: 2
                      actor: 1
                      amount: 2
                      life: 14
                      by: 1
                    - seq: 18
                      move: 16
                      type: turn_started
                      at: '2026-01-31T20:16:22.000000Z'
                      seat: 0
                      player: 1
                      actor: 1
                      number: 3
                      deadline: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          links:
            importGame:
              operationId: importGame
              requestBody: $response.body
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/{id}/sheet:
    get:
      operationId: getSheet
      description: |-
        Get a game's score sheet to print: the standings, a chart of the lives and each turn.

        Before the start it is a blank sheet with the players' names.
      summary: Get a game's score sheet to print
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: Start after this turn. A sheet lists 2000 and links to the next.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: query
        name: lang
        schema:
          enum:
          - en
          - es
          type: string
          minLength: 1
        description: The language, in place of `Accept-Language`.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Records
      security: []
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
              examples:
                TheStartOfThePage:
                  summary: The start of the page
                  value: |-
                    <!doctype html>
                    <html lang="en">
                    <head>
                      <meta charset="utf-8">
                      <meta name="viewport" content="width=device-width, initial-scale=1">
                      <meta name="robots" content="noindex">
                      <title>Spyn Dice · Score sheet</title>
                    …
          description: A page for A4 or Letter.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/{id}/sheet.csv:
    get:
      operationId: getSheetCsv
      description: |-
        Get a game's score sheet for a spreadsheet.

        It has a row for each starting life, each loss of life, and each turn that cost none.
      summary: Get a game's score sheet for a spreadsheet
      parameters:
      - in: query
        name: delimiter
        schema:
          enum:
          - comma
          - semicolon
          type: string
          default: comma
          minLength: 1
        description: Excel expects `semicolon` where the decimal mark is a comma,
          as in Spain.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: query
        name: lang
        schema:
          enum:
          - en
          - es
          type: string
          minLength: 1
        description: The language, in place of `Accept-Language`.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Records
      security: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                TwoTurns:
                  summary: Two turns
                  value: "Turn,Seat,Player,Dice,Total,Hits,Effect,Affected seat,Affected
                    player,Damage,Life\r\n0,0,Ana,,,,starting life,0,Ana,,21\r\n0,1,Eva
                    M.,,,,starting life,1,Eva M.,,19\r\n1,0,Ana,[6 6 5 6 5 5],33,0,attack,1,Eva
                    M.,3,16\r\n2,1,Eva M.,,28,0,self-damage,1,Eva M.,2,14\r\n"
          description: UTF-8 with a BOM.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/sheet:
    get:
      operationId: getBlankSheet
      description: Get a blank score sheet to print, with the rules in brief, for
        any list of names.
      summary: Get a blank score sheet to print, with the rules in brief, for any
        list of names
      parameters:
      - in: query
        name: lang
        schema:
          enum:
          - en
          - es
          type: string
          minLength: 1
        description: The language, in place of `Accept-Language`.
      - in: query
        name: name
        schema:
          type: array
          items:
            type: string
            description: Any script and emoji; no control characters.
            maxLength: 40
            minLength: 1
          maxItems: 1000
        description: A player's name, once for each player.
      - in: query
        name: names
        schema:
          type: string
        description: The same as one list, with a name on each line or commas between
          them.
      - in: query
        name: rows
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 18
        description: Turns for each player.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Records
      security: []
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
              examples:
                TheStartOfThePage:
                  summary: The start of the page
                  value: |-
                    <!doctype html>
                    <html lang="en">
                    <head>
                      <meta charset="utf-8">
                      <meta name="viewport" content="width=device-width, initial-scale=1">
                      <meta name="robots" content="noindex">
                      <title>Spyn Dice · Score sheet</title>
                    …
          description: A page for A4 or Letter.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/advice:
    post:
      operationId: getPositionAdvice
      description: Get advice for any position, with no game or account. Nothing is
        stored.
      summary: Get advice for any position, with no game or account
      tags:
      - Strategy
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionRequest'
            examples:
              TwoPlayers:
                summary: Two players
                value:
                  lives:
                  - 12
                  - 3
                  faces:
                  - 6
                  - 6
                  - 6
                  - 5
                  - 5
                  - 3
                  kept:
                  - 0
                  - 1
                  - 2
        required: true
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              examples:
                TwoPlayers:
                  summary: Two players
                  value:
                    seat: 0
                    exact: true
                    win_probability: 0.9434800317
                    options:
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      target: null
                      win_probability: 0.9434800317
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 2
                      - 3
                      target: null
                      win_probability: 0.9349682953
                    - action: stand
                      keep: null
                      target: null
                      win_probability: 0.9304158928
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 5
                      target: null
                      win_probability: 0.8890336793
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 2
                      - 5
                      target: null
                      win_probability: 0.88015425
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - chaining_needs_hit_faces
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/games/{id}/advice:
    get:
      operationId: getAdvice
      description: |-
        Get each choice of the player in turn with its chance of winning, best first.

        The chances are exact with two players alive, within 0.01 with up to eight under `next`
        targeting, and otherwise rougher.
      summary: Get each choice of the player in turn with its chance of winning, best
        first
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Strategy
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameAdvice'
              examples:
                AfterAReroll:
                  summary: After a reroll
                  value:
                    seat: 0
                    exact: true
                    win_probability: 0.2464794368
                    options:
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 4
                      - 5
                      target: null
                      win_probability: 0.2464794368
                    - action: reroll
                      keep:
                      - 0
                      - 2
                      - 4
                      - 5
                      target: null
                      win_probability: 0.1788020613
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 2
                      - 4
                      - 5
                      target: null
                      win_probability: 0.1233101524
                    - action: reroll
                      keep:
                      - 0
                      - 2
                      - 3
                      - 4
                      - 5
                      target: null
                      win_probability: 0.0727103281
                    - action: stand
                      keep: null
                      target: null
                      win_probability: 0.0567266017
                    version: 12
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `advice_off`: The game gives no advice until it is over.
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
          x-codes:
          - advice_off
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/{id}/analysis:
    get:
      operationId: getAnalysis
      description: |-
        Review a finished game: the chances by turn, the mistakes, and luck against skill.

        Moves that were undone don't count.
      summary: Review a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Strategy
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              examples:
                AShortGame:
                  summary: A short game
                  value:
                    version: 18
                    exact: true
                    winner: 0
                    turns:
                    - number: 1
                      seat: 0
                      exact: true
                      win_probabilities:
                      - 0.0567266017
                      - 0.9432733983
                    - number: 2
                      seat: 1
                      exact: true
                      win_probabilities:
                      - 1.0
                      - 0.0
                    players:
                    - seat: 0
                      player: 1
                      name: Ana
                      result: 1
                      starting_chance: 0.5383193104
                      luck: -0.1064477159
                      choices: -0.3751449928
                      rival_choices: 0.0
                      forfeits: 0.9432733983
                      unrecorded: 0.0
                      decisions: 2
                      mistakes: 2
                      worst_decisions:
                      - turn: 1
                        seq: 13
                        exact: true
                        faces:
                        - 5
                        - 3
                        - 1
                        - 1
                        - 3
                        - 3
                        kept:
                        - 0
                        - 4
                        - 5
                        chosen:
                          action: stand
                          keep: null
                          target: null
                          win_probability: 0.0567266017
                        best:
                          action: reroll
                          keep:
                          - 0
                          - 1
                          - 4
                          - 5
                          target: null
                          win_probability: 0.2464794368
                        cost: 0.1897528351
                      - turn: 1
                        seq: 12
                        exact: true
                        faces:
                        - 5
                        - 2
                        - 2
                        - 3
                        - 3
                        - 3
                        kept: []
                        chosen:
                          action: reroll
                          keep:
                          - 0
                          - 4
                          - 5
                          target: null
                          win_probability: 0.3265825789
                        best:
                          action: reroll
                          keep:
                          - 0
                          target: null
                          win_probability: 0.5119747366
                        cost: 0.1853921577
                    - seat: 1
                      player: 2
                      name: Íñigo
                      result: 0
                      starting_chance: 0.4616806896
                      luck: 0.1064477159
                      choices: 0.0
                      rival_choices: 0.3751449928
                      forfeits: -0.9432733983
                      unrecorded: 0.0
                      decisions: 0
                      mistakes: 0
                      worst_decisions: []
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `too_large_to_analyse`: The game has more players or events than an analysis takes.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - too_large_to_analyse
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/games/{id}:
    get:
      operationId: getGame
      description: |-
        Read a game. Anyone who knows its id may, with or without a token.

        Any change to a game takes its `ETag` as `If-Match`.
      summary: Read a game
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier `ETag`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: Show the game as it stood after the move that holds this event.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Games
      security:
      - bearer: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                InMidTurn:
                  summary: In mid-turn
                  value:
                    id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                    code: 9HMM63
                    title: null
                    status: playing
                    version: 12
                    dice: server
                    created_at: '2026-01-31T20:15:16.000000Z'
                    started_at: '2026-01-31T20:15:36.000000Z'
                    ended_at: null
                    host: true
                    scorer: false
                    actions:
                    - resign
                    rematch: null
                    last_opener: null
                    imported: false
                    ref: null
                    league: null
                    league_table: null
                    rated: false
                    match: false
                    ready_by: null
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    listed: true
                    max_players: 4
                    turn_seconds: 120
                    bot_delay_ms: 600
                    advice: true
                    scorers: host
                    ready_check: false
                    open_host: false
                    player_count: 2
                    players:
                    - id: 1
                      seat: 0
                      name: Ana
                      label: Ana
                      life: 18
                      starting_life: 18
                      entered_life: null
                      alive: true
                      place: null
                      damage_dealt: 0
                      wins: 0
                      bot: null
                      holder: 1
                      mine: true
                      open: false
                      ready: true
                      blocked: false
                      account: 9
                      ref: null
                      rating_change: null
                      member: null
                    - id: 2
                      seat: 1
                      name: Íñigo
                      label: Íñigo
                      life: 17
                      starting_life: 17
                      entered_life: null
                      alive: true
                      place: null
                      damage_dealt: 0
                      wins: 0
                      bot: null
                      holder: 2
                      mine: false
                      open: false
                      ready: true
                      blocked: false
                      account: null
                      ref: null
                      rating_change: null
                      member: null
                    former_players: []
                    turn:
                      number: 1
                      seat: 0
                      phase: decide
                      faces:
                      - 5
                      - 3
                      - 1
                      - 1
                      - 3
                      - 3
                      kept:
                      - 0
                      - 4
                      - 5
                      total: 16
                      hit_face: null
                      hits: 0
                      target: null
                      targets: []
                      actions:
                      - reroll
                      - stand
                      if_stand:
                        effect: self_damage
                        amount: 14
                      deadline: '2026-01-31T20:17:36.000000Z'
                    winner: null
                    fairness:
                      commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                      client_seed: ana-1
                      server_seed: null
          description: OK.
        '304':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          description: Nothing has changed.
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `version_not_reached`: The game has no such version yet.'
          x-codes:
          - version_not_reached
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    patch:
      operationId: configureGame
      description: |-
        Change the options of a waiting game. Host only. `rules` are merged key by key.

        New rules or a new clock make the others get ready again. `scorers` can change in play
        too, and `title` at any time.
      summary: Change the options of a waiting game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: header
        name: If-Match
        schema:
          type: string
        description: The `ETag` that you last read. If it has changed, the request
          is refused.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfigureGameRequest'
            examples:
              TwoMinutesATurn:
                summary: Two minutes a turn
                value:
                  turn_seconds: 120
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                TwoMinutesATurn:
                  summary: Two minutes a turn
                  value:
                    game:
                      id: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                      code: 9HMM63
                      title: null
                      status: waiting
                      version: 3
                      dice: server
                      created_at: '2026-01-31T20:15:16.000000Z'
                      started_at: null
                      ended_at: null
                      host: true
                      scorer: false
                      actions:
                      - seed
                      - cancel
                      rematch: null
                      last_opener: null
                      imported: false
                      ref: null
                      league: null
                      league_table: null
                      rated: false
                      match: false
                      ready_by: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        label: Ana
                        life: null
                        starting_life: null
                        entered_life: null
                        alive: true
                        place: null
                        damage_dealt: 0
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                        open: false
                        ready: false
                        blocked: false
                        account: 9
                        ref: null
                        rating_change: null
                        member: null
                      former_players: []
                      turn: null
                      winner: null
                      fairness:
                        commitment: 69bb2146fa1ed66ce5a923c4222d326af0ae1aab26d6449fbdd32af44d7bfe9f
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 3
                      move: 3
                      type: configured
                      at: '2026-01-31T20:15:18.000000Z'
                      seat: null
                      player: null
                      actor: 1
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      scorers: host
                      ready_check: false
                      open_host: false
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
          links:
            start:
              $ref: '#/components/links/start'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
            - `table_dice_only`: Faces, lives, `scorers`, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - chaining_needs_hit_faces
          - invalid
          - malformed_json
          - server_dice_only
          - table_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `host_only`: Only the host may do this.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `listing_locked`: A moderator took this game off the lobby.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - host_only
          - insufficient_scope
          - key_needed
          - listing_locked
          - name_locked
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
          description: |-
            - `game_over`: The game is finished or cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `options_fixed`: A league's terms are fixed, as is a ready check once others sit.
            - `result_locked`: The game's league round is closed.
            - `stale_version`: The game is not at `expected_version`.
            - `too_many_seated`: More players are seated than the new `max_players`.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - game_over
          - log_full
          - options_fixed
          - result_locked
          - stale_version
          - too_many_seated
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '412':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `precondition_failed`: The game''s `ETag` is not the one
            in `If-Match`.'
          x-codes:
          - precondition_failed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/accounts:
    post:
      operationId: createAccount
      description: 'Create a guest account. It takes no e-mail address or password:
        keep the token.'
      summary: Create a guest account
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateAccountRequest'
            examples:
              AGuest:
                summary: A guest
                value:
                  name: Ana
        required: true
      security: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountWithToken'
              examples:
                AGuest:
                  summary: A guest
                  value:
                    account:
                      id: 1
                      name: Ana
                      username: null
                      created_at: '2026-01-31T20:15:02.000000Z'
                      public: false
                    token: spyn_VxEXg3CODFr19ADIUshYig0qdyJDQUpcKfSJk3al4iQ
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/accounts/me:
    get:
      operationId: getAccount
      description: Read the account that the token belongs to.
      summary: Read the account that the token belongs to
      tags:
      - Accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                AGuest:
                  summary: A guest
                  value:
                    id: 1
                    name: Ana
                    username: null
                    created_at: '2026-01-31T20:15:02.000000Z'
                    public: false
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
    patch:
      operationId: updateAccount
      description: |-
        Change your name, who sees your profile, or your username and password.

        Seats already taken keep their names. Changing a password revokes your other tokens; a
        guest's first password doesn't.
      summary: Change your name, who sees your profile, or your username and password
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateAccountRequest'
            examples:
              AUsernameAndAPassword:
                summary: A username and a password
                value:
                  username: ana
                  password: six dice, thirty points
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                AUsernameAndAPassword:
                  summary: A username and a password
                  value:
                    id: 1
                    name: Ana
                    username: ana
                    created_at: '2026-01-31T20:15:02.000000Z'
                    public: false
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `user_needed`: An app's key can do this only for a user, with `Spyn-User`.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - user_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `username_taken`: Another account has this username.'
          x-codes:
          - username_taken
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
    delete:
      operationId: deleteAccount
      description: |-
        Delete your account, for good.

        Its seats are freed or resigned and its names erased. The other players keep their games.
      summary: Delete your account, for good
      tags:
      - Accounts
      security:
      - bearer: []
      responses:
        '204':
          description: The account is gone, and its tokens too.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `user_needed`: An app's key can do this only for a user, with `Spyn-User`.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - user_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/accounts/me/export:
    get:
      operationId: exportAccount
      description: |-
        Download all that is stored about your account, with no secrets.

        Each game's log is in `exportGame`.
      summary: Download all that is stored about your account, with no secrets
      tags:
      - Accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountExport'
              examples:
                AnAccountThatHasYetToPlay:
                  summary: An account that has yet to play
                  value:
                    exported_at: '2026-01-31T20:15:18.000000Z'
                    account:
                      id: 1
                      name: Ana
                      username: ana
                      created_at: '2026-01-31T20:15:02.000000Z'
                      public: false
                    records:
                      adjustments_given: []
                      barred_names: []
                      blocks: []
                      former_names_chosen: []
                      friends: []
                      games: []
                      groups: []
                      hard_decisions: []
                      hosted_games: []
                      invitations: []
                      league_members: []
                      league_names_chosen: []
                      leagues_organised: []
                      member_names_chosen: []
                      moderation: []
                      names_chosen: []
                      notifications: []
                      notifications_read: []
                      permissions: []
                      push_subscriptions: []
                      rating: []
                      rating_steps: []
                      reports_made: []
                      results: []
                      round_titles_written: []
                      seats: []
                      seeks: []
                      status:
                      - seen_at: '2026-01-31T20:15:02.000000Z'
                        last_login: null
                        banned_until: null
                        app_banned_until: null
                        app_name: null
                        ref: null
                        is_staff: false
                        is_superuser: false
                      table_notes_written: []
                      titles: []
                      tokens:
                      - id: 1
                        label: ''
                        client: null
                        scopes: null
                        created_at: '2026-01-31T20:15:02.000000Z'
                        last_used_on: '2026-01-31'
                      - id: 2
                        label: Ana's tablet
                        client: null
                        scopes: null
                        created_at: '2026-01-31T20:15:08.000000Z'
                        last_used_on: '2026-01-31'
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `user_needed`: An app's key can do this only for a user, with `Spyn-User`.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - user_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/tokens:
    get:
      operationId: listTokens
      description: 'List your tokens, without their secrets: your devices, and connected
        frontends.'
      summary: List your tokens, without their secrets
      tags:
      - Accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              examples:
                ThreeDevices:
                  summary: Three devices
                  value:
                    results:
                    - id: 3
                      label: ''
                      created_at: '2026-01-31T20:15:12.000000Z'
                      current: false
                      client: null
                      scopes: null
                      last_used_on: '2026-01-31'
                    - id: 2
                      label: Ana's tablet
                      created_at: '2026-01-31T20:15:08.000000Z'
                      current: false
                      client: null
                      scopes: null
                      last_used_on: '2026-01-31'
                    - id: 1
                      label: ''
                      created_at: '2026-01-31T20:15:02.000000Z'
                      current: true
                      client: null
                      scopes: null
                      last_used_on: '2026-01-31'
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
    post:
      operationId: createToken
      description: |-
        Sign in on another device, with a username and password or with a link.

        `updateAccount` sets the first two, and `createLink` makes a link. An account keeps its 100
        newest tokens.
      summary: Sign in on another device, with a username and password or with a link
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateTokenRequest'
            examples:
              AnotherDevice:
                summary: Another device
                value:
                  username: ana
                  password: six dice, thirty points
                  label: Ana's tablet
              WithALink:
                summary: With a link
                value:
                  link: QYlbQ1QPNPxsrt3yOo26q3SndnvTQ0H174iONQtnsLY
        required: true
      security: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountWithToken'
              examples:
                AnotherDevice:
                  summary: Another device
                  value:
                    account:
                      id: 1
                      name: Ana
                      username: ana
                      created_at: '2026-01-31T20:15:02.000000Z'
                      public: false
                    token: spyn_pTFa9VK-yeTZ4gIhntKCdKS4JIp-WkkKFoEluzviMgA
                WithALink:
                  summary: With a link
                  value:
                    account:
                      id: 1
                      name: Ana
                      username: ana
                      created_at: '2026-01-31T20:15:02.000000Z'
                      public: false
                    token: spyn_vw139fg4NaVMs0CwikoROuVIzhOgqThvl2x8PqohqpE
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_credentials`: The username or the password is wrong.
            - `invalid_link`: The link is used, expired or unknown.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - invalid_credentials
          - invalid_link
          - invalid_token
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/tokens/links:
    post:
      operationId: createLink
      description: |-
        Make a link that signs one more device in, to show as a QR code for example.

        The other device sends it to `createToken`. It works once, within ten minutes, and only
        while the token that asked for it does.
      summary: Make a link that signs one more device in, to show as a QR code for
        example
      tags:
      - Accounts
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInLink'
              examples:
                ForAQrCode:
                  summary: For a QR code
                  value:
                    link: QYlbQ1QPNPxsrt3yOo26q3SndnvTQ0H174iONQtnsLY
                    expires_at: '2026-01-31T20:25:10.000000Z'
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `user_needed`: An app's key can do this only for a user, with `Spyn-User`.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - user_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/tokens/{id}:
    delete:
      operationId: revokeToken
      description: Revoke one of your tokens. A guest who revokes its only one loses
        the account.
      summary: Revoke one of your tokens
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: From `listTokens`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Accounts
      security:
      - bearer: []
      responses:
        '204':
          description: The token no longer works.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `user_needed`: An app's key can do this only for a user, with `Spyn-User`.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - user_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/app/users:
    get:
      operationId: listUsers
      description: List your app's users.
      summary: List your app's users
      parameters:
      - in: query
        name: after
        schema:
          type: string
          pattern: ^[A-Za-z0-9_.:@-]{1,200}$
          minLength: 1
        description: Start after this `ref`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Apps
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppUserPage'
              examples:
                OneUser:
                  summary: One user
                  value:
                    results:
                    - id: 3
                      ref: chat:4071
                      name: Evita
                      banned: false
                      banned_until: null
                      banned_by_moderator: false
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/app/users/{ref}:
    get:
      operationId: getUser
      description: Read one of your app's users.
      summary: Read one of your app's users
      parameters:
      - in: path
        name: ref
        schema:
          type: string
          pattern: ^[A-Za-z0-9_.:@-]{1,200}$
        description: 'Your own id for the user: 1 to 200 characters of `A-Za-z0-9_.:@-`.'
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Apps
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppUser'
              examples:
                AUser:
                  summary: A user
                  value:
                    id: 3
                    ref: chat:4071
                    name: Evita
                    banned: false
                    banned_until: null
                    banned_by_moderator: false
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
    put:
      operationId: putUser
      description: |-
        Make one of your app's users, or rename it.

        Then send your key with `Spyn-User: <ref>` to act as that user on any other route.
      summary: Make one of your app's users, or rename it
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: ref
        schema:
          type: string
          pattern: ^[A-Za-z0-9_.:@-]{1,200}$
        description: 'Your own id for the user: 1 to 200 characters of `A-Za-z0-9_.:@-`.'
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PutUserRequest'
            examples:
              ANewUser:
                summary: A new user
                value:
                  name: Eva
              ANewName:
                summary: A new name
                value:
                  name: Evita
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppUser'
              examples:
                ANewName:
                  summary: A new name
                  value:
                    id: 3
                    ref: chat:4071
                    name: Evita
                    banned: false
                    banned_until: null
                    banned_by_moderator: false
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppUser'
              examples:
                ANewUser:
                  summary: A new user
                  value:
                    id: 3
                    ref: chat:4071
                    name: Eva
                    banned: false
                    banned_until: null
                    banned_by_moderator: false
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
    delete:
      operationId: deleteUser
      description: |-
        Delete a user for good, as `deleteAccount` does.

        The `ref` can be used again. A moderator's ban passes to whoever gets it.
      summary: Delete a user for good, as deleteAccount does
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: ref
        schema:
          type: string
          pattern: ^[A-Za-z0-9_.:@-]{1,200}$
        description: 'Your own id for the user: 1 to 200 characters of `A-Za-z0-9_.:@-`.'
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Apps
      security:
      - bearer: []
      responses:
        '204':
          description: The user is gone, and its tokens too.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/app/users/{ref}/tokens:
    post:
      operationId: createUserToken
      description: Get a token for a user's own device, which can then call the API
        without your backend.
      summary: Get a token for a user's own device, which can then call the API without
        your backend
      parameters:
      - in: path
        name: ref
        schema:
          type: string
          pattern: ^[A-Za-z0-9_.:@-]{1,200}$
        description: 'Your own id for the user: 1 to 200 characters of `A-Za-z0-9_.:@-`.'
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateUserTokenRequest'
            examples:
              ForAPhone:
                summary: For a phone
                value:
                  label: Eva's phone
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountWithToken'
              examples:
                ForAPhone:
                  summary: For a phone
                  value:
                    account:
                      id: 3
                      name: Evita
                      username: null
                      created_at: '2026-01-31T20:15:02.000000Z'
                      public: false
                    token: spyn_5zEN2BoiyhgnFfTRt1a9sqYjK_H5LD5ac4fU-U8TM2w
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/app/users/{ref}/ban:
    put:
      operationId: banUser
      description: Ban a user, on every device. Its seats are freed or resigned.
      summary: Ban a user, on every device
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: ref
        schema:
          type: string
          pattern: ^[A-Za-z0-9_.:@-]{1,200}$
        description: 'Your own id for the user: 1 to 200 characters of `A-Za-z0-9_.:@-`.'
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanUserRequest'
            examples:
              UntilADate:
                summary: Until a date
                value:
                  until: '2099-01-01T00:00:00Z'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppUser'
              examples:
                UntilADate:
                  summary: Until a date
                  value:
                    id: 3
                    ref: chat:4071
                    name: Evita
                    banned: true
                    banned_until: '2099-01-01T00:00:00.000000Z'
                    banned_by_moderator: false
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
    delete:
      operationId: unbanUser
      description: Lift your ban on a user. A moderator's stays.
      summary: Lift your ban on a user
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: ref
        schema:
          type: string
          pattern: ^[A-Za-z0-9_.:@-]{1,200}$
        description: 'Your own id for the user: 1 to 200 characters of `A-Za-z0-9_.:@-`.'
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Apps
      security:
      - bearer: []
      responses:
        '204':
          description: The app has no ban on the user.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/games/{id}/reports:
    post:
      operationId: reportGame
      description: |-
        Report a game, or one of its players, to the moderators. Any account may.

        The report keeps the player's name, or the game's title, as it is now. It counts against
        whoever chose that, and adds nothing to the game's log.
      summary: Report a game, or one of its players, to the moderators
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportRequest'
            examples:
              APlayer:
                summary: A player
                value:
                  player: 2
                  reason: The name is an insult.
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                APlayer:
                  summary: A player
                  value:
                    id: 1
                    game: c4784aa8-a9c5-457f-b3a2-8e698c0495f9
                    player: 2
                    reason: The name is an insult.
                    created_at: '2026-01-31T20:15:56.000000Z'
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/feed:
    get:
      operationId: readFeed
      description: |-
        Read what has happened in all your games, oldest first.

        An app's key gets every event of its users' games. An account gets its own turns and seats,
        and each start, end, rematch and change of hands. No entry is missed or repeated, and each
        is kept for seven days.
      summary: Read what has happened in all your games, oldest first
      parameters:
      - in: query
        name: after
        schema:
          type: string
        description: A `cursor`, or `now` to skip all so far. Without it, the oldest
          entry kept is the first.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
        description: Page size.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 60
          minimum: 0
          default: 0
        description: If there is no entry yet, wait this many seconds for one.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Feed
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
              examples:
                AUserHasMadeAGame:
                  summary: A user has made a game
                  value:
                    results:
                    - cursor: '3'
                      game: 85b31c64-51ed-4cb4-a7d6-738f5d2836dd
                      ref: room:7
                      user: null
                      event:
                        seq: 1
                        move: 1
                        type: created
                        at: '2026-01-31T20:15:06.000000Z'
                        seat: null
                        player: null
                        actor: 1
                        rules:
                          targeting: next
                          hit_faces: false
                          bonus_chaining: false
                          overflow_carry: false
                        listed: false
                        bot_delay_ms: 600
                        advice: true
                        scorers: host
                        ready_check: false
                        open_host: false
                        dice: server
                        rules_version: 1
                        commitment: 3ad5954e0791aca4d223916cba45e8e9fa48d962b118d407b7d74464911baf61
                    - cursor: '4'
                      game: 85b31c64-51ed-4cb4-a7d6-738f5d2836dd
                      ref: room:7
                      user: eva
                      event:
                        seq: 2
                        move: 1
                        type: joined
                        at: '2026-01-31T20:15:06.000000Z'
                        seat: 0
                        player: 1
                        actor: 1
                        bot: null
                        name: Eva
                    cursor: '5'
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `cursor_expired`: Entries after this cursor are no longer
            kept.'
          x-codes:
          - cursor_expired
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/feed/stream:
    get:
      operationId: streamFeed
      description: |-
        Follow your feed as Server-Sent Events.

        The entries are those of `readFeed`. The stream ends when its token stops working.
      summary: Follow your feed as Server-Sent Events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: A `cursor`, which overrides `after`.
      - in: query
        name: after
        schema:
          type: string
        description: A `cursor`, or `now` to skip all so far. Without it, the oldest
          entry kept is the first.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Feed
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                ATurn:
                  value: |+
                    id: 42
                    data: {"cursor":"42","game":"0b0c1f5e-6f0e-4a53-9d0a-3c4b1f2a7e11","ref":null,"user":null,"event":{"seq":9,"move":4,"type":"turn_started","at":"2026-01-31T20:15:00.000000Z","seat":1,"player":2,"actor":1,"number":2}}

                  summary: A turn
          description: 'Server-Sent Events: `id` is the `cursor`, and `data` the entry.'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `cursor_expired`: Entries after this cursor are no longer
            kept.'
          x-codes:
          - cursor_expired
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/app/webhooks:
    get:
      operationId: listWebhooks
      description: List your app's webhooks, each with its state and its last failure.
      summary: List your app's webhooks, each with its state and its last failure
      tags:
      - Feed
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              examples:
                OneWebhook:
                  summary: One webhook
                  value:
                    results:
                    - id: fa55ad02-c2e8-4de3-be08-4318de3ecc8f
                      url: https://new.example/
                      source: feed
                      types:
                      - turn_started
                      - finished
                      state: active
                      cursor: '5'
                      retry_at: null
                      last_failure: null
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
    post:
      operationId: createWebhook
      description: |-
        Have your app's feed posted to a URL, from now on.

        Messages are signed as Standard Webhooks specifies, and arrive in order and at least once.
        An app can have ten webhooks.
      summary: Have your app's feed posted to a URL, from now on
      tags:
      - Feed
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateWebhookRequest'
            examples:
              ForPushNotifications:
                summary: For push notifications
                value:
                  url: https://bot.example/spyn
                  types:
                  - turn_started
                  - finished
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
              examples:
                ForPushNotifications:
                  summary: For push notifications
                  value:
                    id: fa55ad02-c2e8-4de3-be08-4318de3ecc8f
                    url: https://bot.example/spyn
                    source: feed
                    types:
                    - turn_started
                    - finished
                    secret: whsec_INHl6GSkGK95l1QAMOqtoAGfQZww5++VuvUyEJ1+VYs=
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `too_many_webhooks`: The app has as many webhooks as it
            may.'
          x-codes:
          - too_many_webhooks
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
  /api/v1/app/webhooks/{id}:
    patch:
      operationId: updateWebhook
      description: |-
        Change a webhook's URL or types. It keeps its cursor and its secret.

        With a `url`, a paused or failing webhook is tried again at once.
      summary: Change a webhook's URL or types
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: From `createWebhook`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Feed
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateWebhookRequest'
            examples:
              TheReceiverHasMoved:
                summary: The receiver has moved
                value:
                  url: https://new.example/
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                TheReceiverHasMoved:
                  summary: The receiver has moved
                  value:
                    id: fa55ad02-c2e8-4de3-be08-4318de3ecc8f
                    url: https://new.example/
                    source: feed
                    types:
                    - turn_started
                    - finished
                    state: active
                    cursor: '5'
                    retry_at: null
                    last_failure: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
    delete:
      operationId: deleteWebhook
      description: Remove a webhook. A message that is on its way may still arrive.
      summary: Remove a webhook
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: From `createWebhook`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Feed
      security:
      - bearer: []
      responses:
        '204':
          description: The webhook is gone.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/app/webhooks/{id}/resume:
    post:
      operationId: resumeWebhook
      description: Try a paused or failing webhook again now. It goes on from the
        message that failed.
      summary: Try a paused or failing webhook again now
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: From `createWebhook`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Feed
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                ActiveAgain:
                  summary: Active again
                  value:
                    id: fa55ad02-c2e8-4de3-be08-4318de3ecc8f
                    url: https://new.example/
                    source: feed
                    types:
                    - turn_started
                    - finished
                    state: active
                    cursor: '5'
                    retry_at: null
                    last_failure: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/app/webhooks/{id}/test:
    post:
      operationId: testWebhook
      description: |-
        Send a webhook a signed message with no entries, and see how that went.

        It changes nothing, and is not tried again.
      summary: Send a webhook a signed message with no entries, and see how that went
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: From `createWebhook`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Feed
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookTest'
              examples:
                TheReceiverAnswers:
                  summary: The receiver answers
                  value:
                    ok: true
                    status: 204
                    failure: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/app/webhooks/{id}/secret:
    post:
      operationId: renewWebhookSecret
      description: Give a webhook a new secret. The old one signs beside it for a
        day.
      summary: Give a webhook a new secret
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: From `createWebhook`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Feed
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
              examples:
                ANewSecret:
                  summary: A new secret
                  value:
                    id: fa55ad02-c2e8-4de3-be08-4318de3ecc8f
                    url: https://new.example/
                    source: feed
                    types:
                    - turn_started
                    - finished
                    secret: whsec_LjEWozg02YGkBOXPY5HF5GZa/0j9ogbuwUFboHBAZdg=
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
  /api/v1/notifications:
    get:
      operationId: listNotifications
      description: |-
        Read what you have been told, oldest first.

        An app's key alone gets those of all its users. None is missed or repeated, and each is
        kept for seven days.
      summary: Read what you have been told, oldest first
      parameters:
      - in: query
        name: after
        schema:
          type: string
        description: A `cursor`, or `now` to skip all so far. Without it, the oldest
          entry kept is the first.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
        description: Page size.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 60
          minimum: 0
          default: 0
        description: If there is no entry yet, wait this many seconds for one.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Notifications
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NotificationPage'
              examples:
                ARequestAndAnInvitation:
                  summary: A request, and an invitation
                  value:
                    results:
                    - cursor: '2'
                      type: friend_request
                      at: '2026-01-31T20:15:22.000000Z'
                      read: false
                      game: da855233-c30f-48ca-b987-7d6c6e7e1956
                      league: null
                      friend: 2
                      user: null
                    - cursor: '4'
                      type: invited
                      at: '2026-01-31T20:15:22.000000Z'
                      read: false
                      game: 6bbc033e-ab63-4449-b1ab-7bea7f1f9aa0
                      league: null
                      friend: 2
                      user: null
                    cursor: '4'
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `cursor_expired`: Entries after this cursor are no longer
            kept.'
          x-codes:
          - cursor_expired
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/notifications/read:
    post:
      operationId: markNotificationsRead
      description: Mark your notifications read, up to a cursor. Those that are read
        aren't pushed.
      summary: Mark your notifications read, up to a cursor
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MarkReadRequest'
            examples:
              AllOfThatPage:
                summary: All of that page
                value:
                  upto: '4'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: They are marked, for all your devices.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/push/key:
    get:
      operationId: getPushKey
      description: Read the server's VAPID key, which a browser needs to subscribe.
      summary: Read the server's VAPID key, which a browser needs to subscribe
      tags:
      - Notifications
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
              examples:
                AKey:
                  summary: A key
                  value:
                    key: BG6tQhqdqU1h62yj-svrbpZ8LAtGAaTxM25XrXxjANsBPmaCvXmgQsf4A87kg01MyO0p4h8xcIPvqEcO7oMuKEY
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/push/subscriptions:
    post:
      operationId: subscribeToPush
      description: |-
        Have your notifications pushed to this device, in this request's language.

        It replaces the token's earlier subscription, and goes when the token does.
      summary: Have your notifications pushed to this device, in this request's language
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubscribeRequest'
            examples:
              ABrowser:
                summary: A browser
                value:
                  endpoint: https://push.example/send/4071
                  expirationTime: null
                  keys:
                    p256dh: BG6tQhqdqU1h62yj-svrbpZ8LAtGAaTxM25XrXxjANsBPmaCvXmgQsf4A87kg01MyO0p4h8xcIPvqEcO7oMuKEY
                    auth: c2l4IGRpY2UsIDEgbGlmZQ
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
              examples:
                ABrowser:
                  summary: A browser
                  value:
                    id: 1
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `token_needed`: The request needs a token of the account's own, not an app's key.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - token_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `too_many_subscriptions`: The account has as many push subscriptions
            as it may.'
          x-codes:
          - too_many_subscriptions
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/push/subscriptions/{id}:
    delete:
      operationId: unsubscribeFromPush
      description: End one of your push subscriptions.
      summary: End one of your push subscriptions
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: From `subscribeToPush`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Notifications
      security:
      - bearer: []
      responses:
        '204':
          description: Nothing more is pushed to that device.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/friends:
    get:
      operationId: listFriends
      description: List your friends, and the requests that you have sent and got.
      summary: List your friends, and the requests that you have sent and got
      tags:
      - Friends
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FriendPage'
              examples:
                ARequest:
                  summary: A request
                  value:
                    results:
                    - id: 2
                      name: Ana
                      status: incoming
                      account: null
                      online: null
                      record: null
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
    post:
      operationId: askFriend
      description: |-
        Ask someone you have sat in a game with to be friends.

        If they have asked you already, this accepts.
      summary: Ask someone you have sat in a game with to be friends
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Friends
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FriendRequest'
            examples:
              ARival:
                summary: A rival
                value:
                  game: da855233-c30f-48ca-b987-7d6c6e7e1956
                  player: 2
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friend'
              examples:
                ARival:
                  summary: A rival
                  value:
                    id: 1
                    name: Leo
                    status: outgoing
                    account: null
                    online: null
                    record: null
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `friend_not_found`: You have no friend or request with this id.
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `player_not_found`: No player of this game has this id.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - friend_not_found
          - game_not_found
          - not_found
          - player_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `cannot_befriend`: That player is yours, a bot, gone for good or blocked by you.
            - `request_declined`: That player declined your request less than a week ago.
            - `too_many_friends`: You have as many friends and requests as you may.
          x-codes:
          - cannot_befriend
          - request_declined
          - too_many_friends
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/friends/{id}:
    put:
      operationId: acceptFriend
      description: Accept a request. You then see each other's account, record and
        whether you're online.
      summary: Accept a request
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: From `listFriends`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Friends
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friend'
              examples:
                NowFriends:
                  summary: Now friends
                  value:
                    id: 2
                    name: Ana
                    status: friend
                    account: 7
                    online: true
                    record:
                      games: 0
                      wins: 0
                      losses: 0
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `friend_not_found`: You have no friend or request with this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - friend_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `not_friends`: The other has yet to accept.
            - `too_many_friends`: You have as many friends and requests as you may.
          x-codes:
          - not_friends
          - too_many_friends
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
    delete:
      operationId: removeFriend
      description: Decline a request, withdraw your own, or end a friendship.
      summary: Decline a request, withdraw your own, or end a friendship
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: From `listFriends`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Friends
      security:
      - bearer: []
      responses:
        '204':
          description: It is gone from both your lists.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `friend_not_found`: You have no friend or request with this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - friend_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/invitations:
    get:
      operationId: listInvitations
      description: List the open invitations that you have sent and got.
      summary: List the open invitations that you have sent and got
      parameters:
      - in: query
        name: before
        schema:
          type: integer
          maximum: 4611686018427387904
          minimum: 1
          format: int64
        description: From the `next` link of a page.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Friends
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
              examples:
                OneToAnswer:
                  summary: One to answer
                  value:
                    results:
                    - id: 1
                      game: 6bbc033e-ab63-4449-b1ab-7bea7f1f9aa0
                      friend: 2
                      incoming: true
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/invitations/{id}:
    delete:
      operationId: dropInvitation
      description: Decline an invitation, which its sender is told, or withdraw your
        own.
      summary: Decline an invitation, which its sender is told, or withdraw your own
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: From `listInvitations`.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Friends
      security:
      - bearer: []
      responses:
        '204':
          description: The invitation no longer opens the game.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `invitation_not_found`: You have no open invitation with this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - invitation_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/games/{id}/invitations:
    post:
      operationId: inviteFriend
      description: |-
        Invite a friend to a waiting game. Host only.

        They can then join it by its id, and it waits seven days to start.
      summary: Invite a friend to a waiting game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Friends
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InviteRequest'
            examples:
              ToASlowGame:
                summary: To a slow game
                value:
                  friend: 1
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
              examples:
                ToASlowGame:
                  summary: To a slow game
                  value:
                    id: 1
                    game: 6bbc033e-ab63-4449-b1ab-7bea7f1f9aa0
                    friend: 1
                    incoming: false
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `host_only`: Only the host may do this.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - host_only
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `friend_not_found`: You have no friend or request with this id.
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - friend_not_found
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
          description: |-
            - `cannot_invite`: That friend has a seat in the game already.
            - `game_over`: The game is finished or cancelled.
            - `not_friends`: The other has yet to accept.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
          x-codes:
          - cannot_invite
          - game_over
          - not_friends
          - wrong_phase
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: friends
  /api/v1/games/{id}/presence:
    get:
      operationId: getPresence
      description: See which players are online, in a game that you sit in or that
        has just ended.
      summary: See which players are online, in a game that you sit in or that has
        just ended
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Friends
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Presence'
              examples:
                BothAreHere:
                  summary: Both are here
                  value:
                    players:
                    - 1
                    - 2
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_player:
                  $ref: '#/components/examples/not_a_player'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `not_a_player`: The caller has no part in this game.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - not_a_player
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
          description: '- `game_over`: The game is finished or cancelled.'
          x-codes:
          - game_over
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/accounts/{id}:
    get:
      operationId: getProfile
      description: |-
        Read an account's record, rating and skill.

        The account itself, its app and its friends may, and anyone once it is `public`.
      summary: Read an account's record, rating and skill
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        description: The account's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Ratings
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                AfterTenRatedDuels:
                  summary: After ten rated duels
                  value:
                    id: 14
                    name: Ana
                    created_at: '2026-01-31T20:15:02.000000Z'
                    games: 10
                    wins: 7
                    rating:
                      value: 1539
                      deviation: 64
                      games: 10
                      provisional: false
                    skill:
                      duels: 7
                      giveaway: 0.259079
                      margin: 0.091476
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `account_not_found`: No account has this id, or its profile is private.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - account_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/accounts/{id}/history:
    get:
      operationId: listHistory
      description: |-
        List the games that a profile counts, with the rating and the giveaway of each.

        Whoever may read the profile may read this.
      summary: List the games that a profile counts, with the rating and the giveaway
        of each
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: From the `next` link of a page.
      - in: path
        name: id
        schema:
          type: integer
        description: The account's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 20
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Ratings
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryPage'
              examples:
                TheLastTwoGames:
                  summary: The last two games
                  value:
                    results:
                    - game: 19a1da14-407d-455a-b808-3e91f32b6148
                      ended_at: '2026-01-31T20:17:52.000000Z'
                      player_count: 2
                      rivals:
                      - Leo
                      place: 1
                      rated: true
                      rating: 1539
                      rating_change: 10
                      giveaway: 0.368808
                    - game: 784e9520-9f86-49b6-a69e-4308704d9ff5
                      ended_at: '2026-01-31T20:17:36.000000Z'
                      player_count: 2
                      rivals:
                      - Leo
                      place: 1
                      rated: true
                      rating: 1529
                      rating_change: 10
                      giveaway: 0.288073
                    next: https://spyn.example/api/v1/accounts/14/history?cursor=ks8ABkm0x9eYAAE%3D&limit=2
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `account_not_found`: No account has this id, or its profile is private.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - account_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/accounts/{id}/reports:
    post:
      operationId: reportAccount
      description: |-
        Report an account's name to the moderators. Whoever may read its profile may.

        The report keeps the name as it is now.
      summary: Report an account's name to the moderators
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: The account's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Ratings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountReportRequest'
            examples:
              FromTheLeaderboard:
                summary: From the leaderboard
                value:
                  reason: An insult for a name
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountReport'
              examples:
                FromTheLeaderboard:
                  summary: From the leaderboard
                  value:
                    id: 3
                    account: 15
                    reason: An insult for a name
                    created_at: '2026-01-31T20:18:04.000000Z'
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `account_not_found`: No account has this id, or its profile is private.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - account_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/leaderboard:
    get:
      operationId: getLeaderboard
      description: |-
        List the best ratings.

        It has the public accounts in good standing with ten rated games, one of them in the last
        90 days.
      summary: List the best ratings
      parameters:
      - in: query
        name: app
        schema:
          type: boolean
          default: false
        description: 'With an app''s key alone: its own users, public or not.'
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: From the `next` link of a page.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Ratings
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardPage'
              examples:
                TwoPlayers:
                  summary: Two players
                  value:
                    results:
                    - rank: 1
                      account: 14
                      name: Ana
                      rating:
                        value: 1539
                        deviation: 64
                        games: 10
                        provisional: false
                      ref: null
                    - rank: 2
                      account: 15
                      name: Leo
                      rating:
                        value: 1461
                        deviation: 64
                        games: 10
                        provisional: false
                      ref: null
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/seeks:
    get:
      operationId: listSeeks
      description: List your seeks that are waiting. This keeps none of them alive.
      summary: List your seeks that are waiting
      tags:
      - Ratings
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeekPage'
              examples:
                OneSeek:
                  summary: One seek
                  value:
                    results:
                    - id: 1
                      status: waiting
                      game: null
                      held_until: null
                      expires_at: null
                      lasting: false
                      players: 4
                      rated: false
                      rules:
                        targeting: next
                        hit_faces: true
                        bonus_chaining: false
                        overflow_carry: false
                      turn_seconds: 30
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
    post:
      operationId: createSeek
      description: |-
        Look for rivals. This replaces your ordinary seek, or a `lasting` one on the same terms.

        Seeks with equal terms are matched at once within 200 points of rating, the nearest first,
        and with anyone after 20 seconds. Wait for yours with `GET /seeks/{id}?wait=25`.
      summary: Look for rivals
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Ratings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeekRequest'
            examples:
              AGameOfFourWithAHouseRule:
                summary: A game of four, with a house rule
                value:
                  players: 4
                  rules:
                    hit_faces: true
                  turn_seconds: 30
              ARatedDuel:
                summary: A rated duel
                value:
                  rated: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
              examples:
                AGameOfFourWithAHouseRule:
                  summary: A game of four, with a house rule
                  value:
                    id: 1
                    status: waiting
                    game: null
                    held_until: null
                    expires_at: null
                    lasting: false
                    players: 4
                    rated: false
                    rules:
                      targeting: next
                      hit_faces: true
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: 30
                ARatedDuel:
                  summary: A rated duel
                  value:
                    id: 3
                    status: waiting
                    game: null
                    held_until: null
                    expires_at: null
                    lasting: false
                    players: 2
                    rated: true
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: 60
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - chaining_needs_hit_faces
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `too_many_seeks`: The caller has as many lasting seeks as
            an account can have.'
          x-codes:
          - too_many_seeks
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/seeks/{id}:
    get:
      operationId: getSeek
      description: Read your seek. That keeps an ordinary one waiting for another
        minute.
      summary: Read your seek
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        description: The seek's id.
        required: true
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 60
          minimum: 0
          default: 0
        description: While the seek is `waiting`, wait this many seconds for that
          to change.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Ratings
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
              examples:
                StillWaiting:
                  summary: Still waiting
                  value:
                    id: 1
                    status: waiting
                    game: null
                    held_until: null
                    expires_at: null
                    lasting: false
                    players: 4
                    rated: false
                    rules:
                      targeting: next
                      hit_faces: true
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: 30
                Matched:
                  summary: Matched
                  value:
                    id: 3
                    status: matched
                    game: c98b52d3-090b-4bed-bc4b-6fc25cb9b28e
                    held_until: null
                    expires_at: null
                    lasting: false
                    players: 2
                    rated: true
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: 60
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `not_found`: There is no such route or object.
            - `seek_not_found`: You have no seek with this id. A seek is kept for a day.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - not_found
          - seek_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
    delete:
      operationId: withdrawSeek
      description: Withdraw your seek. One that is cancelled or expired stays as it
        is.
      summary: Withdraw your seek
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: integer
        description: The seek's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Ratings
      security:
      - bearer: []
      responses:
        '204':
          description: The seek no longer waits.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `not_found`: There is no such route or object.
            - `seek_not_found`: You have no seek with this id. A seek is kept for a day.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - not_found
          - seek_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                seek_matched:
                  $ref: '#/components/examples/seek_matched'
          description: '- `seek_matched`: The seek has its match, so it is too late
            to withdraw it.'
          x-codes:
          - seek_matched
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/leagues:
    get:
      operationId: listLeagues
      description: List the leagues that you organise or play in. An app's key lists
        its users' too.
      summary: List the leagues that you organise or play in
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: How many to skip.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 50
          minimum: 1
          default: 20
        description: Page size.
      - in: query
        name: ref
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: Only leagues that you or your app gave this `ref`.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePage'
              examples:
                OneLeague:
                  summary: One league
                  value:
                    results:
                    - id: 2753970b-2ad8-4741-907b-21d238489116
                      code: F4AYGPTP
                      name: The Anchor
                      created_at: '2026-01-31T20:15:06.000000Z'
                      version: 16
                      dice: table
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      turn_seconds: null
                      points:
                      - 5.0
                      - 3.0
                      - 1.0
                      free_games: false
                      tie_breaks:
                      - wins
                      ended_at: null
                      champions: []
                      next_season: null
                      ref: null
                      rounds: 2
                      organiser: false
                      deputy: false
                      member: 2
                      table:
                        round: 2
                        number: 1
                        game: abc4e6e9-c726-41a4-b334-fd3dbe454b9d
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          $ref: '#/components/responses/Any404'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    post:
      operationId: createLeague
      description: |-
        Create a league, with you as its organiser. To play in it too, join it.

        With `after` it is the next season of a league that you organise.
      summary: Create a league, with you as its organiser
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateLeagueRequest'
            examples:
              APubSSeason:
                summary: A pub's season
                value:
                  name: The Anchor
                  dice: table
              TheNextSeason:
                summary: The next season
                value:
                  name: The Anchor, spring
                  after: 2753970b-2ad8-4741-907b-21d238489116
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
              examples:
                APubSSeason:
                  summary: A pub's season
                  value:
                    id: 2753970b-2ad8-4741-907b-21d238489116
                    code: F4AYGPTP
                    name: The Anchor
                    created_at: '2026-01-31T20:15:06.000000Z'
                    version: 1
                    dice: table
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: null
                    points: null
                    free_games: false
                    tie_breaks:
                    - wins
                    ended_at: null
                    champions: []
                    next_season: null
                    ref: null
                    rounds: 0
                    organiser: true
                    deputy: false
                    member: null
                    table: null
                TheNextSeason:
                  summary: The next season
                  value:
                    id: 854a6f48-f8dd-4665-bbac-0d01814fd916
                    code: 6ANCYEXE
                    name: The Anchor, spring
                    created_at: '2026-01-31T20:16:14.000000Z'
                    version: 1
                    dice: table
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: null
                    points:
                    - 5.0
                    - 3.0
                    - 1.0
                    free_games: false
                    tie_breaks:
                    - wins
                    ended_at: null
                    champions: []
                    next_season: null
                    ref: null
                    rounds: 0
                    organiser: true
                    deputy: false
                    member: null
                    table: null
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - chaining_needs_hit_faces
          - invalid
          - malformed_json
          - server_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `next_season_exists`: The league''s next season has begun
            already.'
          x-codes:
          - next_season_exists
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/find:
    post:
      operationId: findLeague
      description: Find a league by its code, so as to choose among its members before
        joining.
      summary: Find a league by its code, so as to choose among its members before
        joining
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueCodeRequest'
            examples:
              ByItsCode:
                summary: By its code
                value:
                  code: F4AYGPTP
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
              examples:
                ByItsCode:
                  summary: By its code
                  value:
                    id: 2753970b-2ad8-4741-907b-21d238489116
                    code: null
                    name: The Anchor
                    created_at: '2026-01-31T20:15:06.000000Z'
                    version: 6
                    dice: table
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: null
                    points:
                    - 5.0
                    - 3.0
                    - 1.0
                    free_games: false
                    tie_breaks:
                    - wins
                    ended_at: null
                    champions: []
                    next_season: null
                    ref: null
                    rounds: 0
                    organiser: false
                    deputy: false
                    member: null
                    table: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `code_not_found`: No game, league or device has this code.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - code_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/leagues/join:
    post:
      operationId: joinLeague
      description: |-
        Claim your name in a league, or become a new member.

        You get that member's seat at any table that is waiting or in play. Sent again, it finds
        the same member.
      summary: Claim your name in a league, or become a new member
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinLeagueRequest'
            examples:
              ClaimingAName:
                summary: Claiming a name
                value:
                  code: F4AYGPTP
                  member: 2
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
              examples:
                ClaimingAName:
                  summary: Claiming a name
                  value:
                    league:
                      id: 2753970b-2ad8-4741-907b-21d238489116
                      code: F4AYGPTP
                      name: The Anchor
                      created_at: '2026-01-31T20:15:06.000000Z'
                      version: 7
                      dice: table
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      turn_seconds: null
                      points:
                      - 5.0
                      - 3.0
                      - 1.0
                      free_games: false
                      tie_breaks:
                      - wins
                      ended_at: null
                      champions: []
                      next_season: null
                      ref: null
                      rounds: 0
                      organiser: false
                      deputy: false
                      member: 2
                      table: null
                    member:
                      id: 2
                      name: Leo
                      label: Leo
                      active: true
                      claimed: true
                      deputy: false
                      ref: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `blocked`: The host or organiser has blocked the caller.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
          x-codes:
          - app_suspended
          - banned
          - blocked
          - insufficient_scope
          - key_needed
          - name_locked
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `code_not_found`: No game, league or device has this code.
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - code_not_found
          - league_not_found
          - member_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `already_a_member`: The account has claimed another member of this league.
            - `league_full`: The league has as many members as it takes.
            - `member_claimed`: Another account has claimed this member.
          x-codes:
          - already_a_member
          - league_full
          - member_claimed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}:
    get:
      operationId: getLeague
      description: Read a league. Anyone who knows its id may.
      summary: Read a league
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
              examples:
                AsAMemberWithATable:
                  summary: As a member with a table
                  value:
                    id: 2753970b-2ad8-4741-907b-21d238489116
                    code: F4AYGPTP
                    name: The Anchor
                    created_at: '2026-01-31T20:15:06.000000Z'
                    version: 16
                    dice: table
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: null
                    points:
                    - 5.0
                    - 3.0
                    - 1.0
                    free_games: false
                    tie_breaks:
                    - wins
                    ended_at: null
                    champions: []
                    next_season: null
                    ref: null
                    rounds: 2
                    organiser: false
                    deputy: false
                    member: 2
                    table:
                      round: 2
                      number: 1
                      game: abc4e6e9-c726-41a4-b334-fd3dbe454b9d
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    patch:
      operationId: updateLeague
      description: |-
        Change a league, or end its season. Organiser or deputy; only the organiser hands over.

        Games that exist keep their dice and rules. New `points` apply to the whole season.
      summary: Change a league, or end its season
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateLeagueRequest'
            examples:
              PointsByPlace:
                summary: Points by place
                value:
                  points:
                  - 5
                  - 3
                  - 1
              EndingTheSeason:
                summary: Ending the season
                value:
                  ended: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
              examples:
                PointsByPlace:
                  summary: Points by place
                  value:
                    id: 2753970b-2ad8-4741-907b-21d238489116
                    code: F4AYGPTP
                    name: The Anchor
                    created_at: '2026-01-31T20:15:06.000000Z'
                    version: 2
                    dice: table
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: null
                    points:
                    - 5.0
                    - 3.0
                    - 1.0
                    free_games: false
                    tie_breaks:
                    - wins
                    ended_at: null
                    champions: []
                    next_season: null
                    ref: null
                    rounds: 0
                    organiser: true
                    deputy: false
                    member: null
                    table: null
                EndingTheSeason:
                  summary: Ending the season
                  value:
                    id: 2753970b-2ad8-4741-907b-21d238489116
                    code: FXTGMYJD
                    name: The Anchor
                    created_at: '2026-01-31T20:15:06.000000Z'
                    version: 21
                    dice: table
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: null
                    points:
                    - 5.0
                    - 3.0
                    - 1.0
                    free_games: false
                    tie_breaks:
                    - wins
                    ended_at: '2026-01-31T20:16:12.000000Z'
                    champions:
                    - 3
                    next_season: null
                    ref: null
                    rounds: 2
                    organiser: true
                    deputy: false
                    member: null
                    table: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - chaining_needs_hit_faces
          - invalid
          - malformed_json
          - server_dice_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - member_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `cannot_host`: The player is a bot, or their account is banned or deleted.
            - `league_ended`: The league's season has ended.
            - `member_not_claimed`: This needs a member whom an account has claimed.
            - `rounds_open`: A season ends only when all its rounds are closed.
          x-codes:
          - cannot_host
          - league_ended
          - member_not_claimed
          - rounds_open
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
    delete:
      operationId: deleteLeague
      description: Delete a league, with its members and standings. Organiser only.
        Its games stay.
      summary: Delete a league, with its members and standings
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '204':
          description: The league is gone.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/code:
    post:
      operationId: changeLeagueCode
      description: Give the league a new code. The old one stops; members stay. Organiser
        or deputy.
      summary: Give the league a new code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
              examples:
                ANewCode:
                  summary: A new code
                  value:
                    id: 2753970b-2ad8-4741-907b-21d238489116
                    code: FXTGMYJD
                    name: The Anchor
                    created_at: '2026-01-31T20:15:06.000000Z'
                    version: 18
                    dice: table
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    turn_seconds: null
                    points:
                    - 5.0
                    - 3.0
                    - 1.0
                    free_games: false
                    tie_breaks:
                    - wins
                    ended_at: null
                    champions: []
                    next_season: null
                    ref: null
                    rounds: 2
                    organiser: true
                    deputy: false
                    member: null
                    table: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/adjustments:
    get:
      operationId: listAdjustments
      description: List a league's bonuses and penalties.
      summary: List a league's bonuses and penalties
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: How many to skip.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 1000
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdjustmentPage'
              examples:
                OnePenalty:
                  summary: One penalty
                  value:
                    results:
                    - id: 1
                      member: 3
                      points: -2.0
                      note: Late
                      created_at: '2026-01-31T20:15:42.000000Z'
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    post:
      operationId: createAdjustment
      description: Give a member a bonus or a penalty. By the organiser or a deputy.
      summary: Give a member a bonus or a penalty
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdjustmentRequest'
            examples:
              APenalty:
                summary: A penalty
                value:
                  member: 3
                  points: -2
                  note: Late
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
              examples:
                APenalty:
                  summary: A penalty
                  value:
                    id: 1
                    member: 3
                    points: -2.0
                    note: Late
                    created_at: '2026-01-31T20:15:42.000000Z'
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - member_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `league_ended`: The league's season has ended.
            - `too_many_adjustments`: The league has as many adjustments as it takes.
          x-codes:
          - league_ended
          - too_many_adjustments
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/adjustments/{adjustment}:
    delete:
      operationId: withdrawAdjustment
      description: Withdraw a bonus or a penalty. By the organiser or a deputy.
      summary: Withdraw a bonus or a penalty
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: adjustment
        schema:
          type: integer
        description: The adjustment's id.
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '204':
          description: It no longer counts.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `adjustment_not_found`: The league has no such adjustment.
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - adjustment_not_found
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `league_ended`: The league''s season has ended.'
          x-codes:
          - league_ended
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/members:
    get:
      operationId: listMembers
      description: List a league's members.
      summary: List a league's members
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: How many to skip.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 1000
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
              examples:
                NobodyHasClaimedAName:
                  summary: Nobody has claimed a name
                  value:
                    results:
                    - id: 1
                      name: Ana
                      label: Ana
                      active: true
                      claimed: false
                      deputy: false
                      ref: null
                    - id: 2
                      name: Leo
                      label: Leo
                      active: true
                      claimed: false
                      deputy: false
                      ref: null
                    - id: 3
                      name: Eva
                      label: Eva
                      active: true
                      claimed: false
                      deputy: false
                      ref: null
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    post:
      operationId: addMembers
      description: |-
        Add members, all or none. Organiser or deputy.

        As `text/csv` or as an `.xlsx` file, send a name on each line, or a sheet with a column
        headed Name or Nombre. Text is read as Unicode, or else by its `charset` or as Windows-1252.
        An `.xlsx` file is recognised whatever its `Content-Type`.
      summary: Add members, all or none
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: Add nobody, and answer 200 with the names as they were read.
      - in: query
        name: skip_existing
        schema:
          type: boolean
          default: false
        description: Add only the names that the league doesn't have.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddMembersRequest'
            examples:
              ThreeNames:
                summary: Three names
                value:
                  names:
                  - Ana
                  - Leo
                  - Eva
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          text/csv:
            schema:
              type: string
            examples:
              APreview:
                summary: A preview
                value: |
                  1. Ana
                  2. Íñigo
              ASpreadsheet:
                summary: A spreadsheet
                value: "Nombre;Teléfono\r\nÍñigo;600 000 001\r\n"
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
              examples:
                ThreeNames:
                  summary: Three names
                  value:
                    results:
                    - id: 1
                      name: Ana
                      label: Ana
                      active: true
                      claimed: false
                      deputy: false
                      ref: null
                    - id: 2
                      name: Leo
                      label: Leo
                      active: true
                      claimed: false
                      deputy: false
                      ref: null
                    - id: 3
                      name: Eva
                      label: Eva
                      active: true
                      claimed: false
                      deputy: false
                      ref: null
                    next: null
                ASpreadsheet:
                  summary: A spreadsheet
                  value:
                    results:
                    - id: 4
                      name: Íñigo
                      label: Íñigo
                      active: true
                      claimed: false
                      deputy: false
                      ref: null
                    next: null
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        2XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPreview'
              examples:
                APreview:
                  summary: A preview
                  value:
                    results:
                    - name: Ana
                      existing: 1
                    - name: Íñigo
                      existing: null
          description: 200, the answer to `preview`.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
            - `unclear_column`: It is unclear which column of the CSV holds the names.
            - `unreadable_list`: The CSV can't be read, or holds no names.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          - unclear_column
          - unreadable_list
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `league_full`: The league has as many members as it takes.'
          x-codes:
          - league_full
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/members/{member}:
    patch:
      operationId: updateMember
      description: |-
        Rename a member, mark them as dropped out, release their claim or make them a deputy.

        By the organiser, a deputy or the member. A member can't make themselves active again. Only
        the organiser appoints deputies, and releases a deputy's claim or their own.
      summary: Rename a member, mark them as dropped out, release their claim or make
        them a deputy
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: member
        schema:
          type: integer
        description: The member's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateMemberRequest'
            examples:
              ADropout:
                summary: A dropout
                value:
                  active: false
              ADeputy:
                summary: A deputy
                value:
                  deputy: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
              examples:
                ADropout:
                  summary: A dropout
                  value:
                    id: 4
                    name: Íñigo
                    label: Íñigo
                    active: false
                    claimed: false
                    deputy: false
                    ref: null
                ADeputy:
                  summary: A deputy
                  value:
                    id: 2
                    name: Leo
                    label: Leo
                    active: true
                    claimed: true
                    deputy: true
                    ref: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - member_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `member_not_claimed`: This needs a member whom an account
            has claimed.'
          x-codes:
          - member_not_claimed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
    delete:
      operationId: removeMember
      description: Remove a member who has never been seated. Organiser or deputy.
      summary: Remove a member who has never been seated
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: member
        schema:
          type: integer
        description: The member's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '204':
          description: The member is gone.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - member_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '- `member_has_played`: A member who has been seated can only
            be made inactive.'
          x-codes:
          - member_has_played
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/rounds:
    get:
      operationId: listRounds
      description: List a league's rounds, each with its tables.
      summary: List a league's rounds, each with its tables
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: How many to skip.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 20
          minimum: 1
          default: 20
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPage'
              examples:
                OneRound:
                  summary: One round
                  value:
                    results:
                    - number: 1
                      title: null
                      created_at: '2026-01-31T20:15:28.000000Z'
                      closed: true
                      final: false
                      sitting_out: null
                      tables:
                      - number: 1
                        game: 2278db7a-c8fc-4a5e-a481-11ce5246e7d7
                        code: YYCPFM
                        status: waiting
                        members:
                        - 1
                        - 2
                        - 3
                        places:
                        - 2
                        - 3
                        - 1
                        absent: []
                        void: false
                        decided_by: organiser
                        note: From the paper sheet
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    post:
      operationId: createRound
      description: |-
        Seat a round, and make a game for each table. Organiser or deputy.

        With server dice each game is a match, whose players have `ready_seconds` to send `ready`.
      summary: Seat a round, and make a game for each table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateRoundRequest'
            examples:
              SeatedByHand:
                summary: Seated by hand
                value:
                  tables:
                  - - 1
                    - 2
              AFinal:
                summary: A final
                value:
                  final: true
                  top: 2
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
              examples:
                SeatedByHand:
                  summary: Seated by hand
                  value:
                    number: 1
                    title: null
                    created_at: '2026-01-31T20:15:28.000000Z'
                    closed: false
                    final: false
                    sitting_out: null
                    tables:
                    - number: 1
                      game: 2278db7a-c8fc-4a5e-a481-11ce5246e7d7
                      code: YYCPFM
                      status: waiting
                      members:
                      - 1
                      - 2
                      places: null
                      absent: []
                      void: false
                      decided_by: null
                      note: null
                AFinal:
                  summary: A final
                  value:
                    number: 2
                    title: null
                    created_at: '2026-01-31T20:15:50.000000Z'
                    closed: false
                    final: true
                    sitting_out: null
                    tables:
                    - number: 1
                      game: abc4e6e9-c726-41a4-b334-fd3dbe454b9d
                      code: CGFNYP
                      status: waiting
                      members:
                      - 3
                      - 2
                      places: null
                      absent: []
                      void: false
                      decided_by: null
                      note: null
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `round_not_found`: The league has no such round.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - member_not_found
          - not_found
          - round_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                tie_at_cut:
                  $ref: '#/components/examples/tie_at_cut'
          description: |-
            - `league_ended`: The league's season has ended.
            - `member_not_claimed`: This needs a member whom an account has claimed.
            - `results_missing`: A table of the round has no result.
            - `seating_outdated`: The league changed while the round was being seated.
            - `tie_at_cut`: Equals are on both sides of a final's cut; see `members`.
            - `too_few_members`: A round seats two members or more.
            - `too_many_rounds`: The league has as many rounds as it takes.
          x-codes:
          - league_ended
          - member_not_claimed
          - results_missing
          - seating_outdated
          - tie_at_cut
          - too_few_members
          - too_many_rounds
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/rounds/{round}:
    get:
      operationId: getRound
      description: 'Read a round: who sits where, and the results so far.'
      summary: Read a round
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: round
        schema:
          type: integer
        description: The round's number, from 1.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
              examples:
                AClosedRound:
                  summary: A closed round
                  value:
                    number: 1
                    title: null
                    created_at: '2026-01-31T20:15:28.000000Z'
                    closed: true
                    final: false
                    sitting_out: null
                    tables:
                    - number: 1
                      game: 2278db7a-c8fc-4a5e-a481-11ce5246e7d7
                      code: YYCPFM
                      status: waiting
                      members:
                      - 1
                      - 2
                      - 3
                      places:
                      - 2
                      - 3
                      - 1
                      absent: []
                      void: false
                      decided_by: organiser
                      note: From the paper sheet
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `round_not_found`: The league has no such round.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - round_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
    patch:
      operationId: updateRound
      description: |-
        Close a round, reopen it or change its title. Organiser or deputy.

        Closing needs a result or a void at every table. Then a change to its games or results is
        `result_locked`.
      summary: Close a round, reopen it or change its title
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: round
        schema:
          type: integer
        description: The round's number, from 1.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateRoundRequest'
            examples:
              Closing:
                summary: Closing
                value:
                  closed: true
              ClosingTheFinal:
                summary: Closing the final
                value:
                  closed: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
              examples:
                Closing:
                  summary: Closing
                  value:
                    number: 1
                    title: null
                    created_at: '2026-01-31T20:15:28.000000Z'
                    closed: true
                    final: false
                    sitting_out: null
                    tables:
                    - number: 1
                      game: 2278db7a-c8fc-4a5e-a481-11ce5246e7d7
                      code: YYCPFM
                      status: waiting
                      members:
                      - 1
                      - 2
                      - 3
                      places:
                      - 2
                      - 3
                      - 1
                      absent: []
                      void: false
                      decided_by: organiser
                      note: From the paper sheet
                ClosingTheFinal:
                  summary: Closing the final
                  value:
                    number: 2
                    title: null
                    created_at: '2026-01-31T20:15:50.000000Z'
                    closed: true
                    final: true
                    sitting_out: null
                    tables:
                    - number: 1
                      game: abc4e6e9-c726-41a4-b334-fd3dbe454b9d
                      code: CGFNYP
                      status: waiting
                      members:
                      - 3
                      - 2
                      places:
                      - 3
                      - 2
                      absent: []
                      void: false
                      decided_by: organiser
                      note: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `round_not_found`: The league has no such round.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - round_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `league_ended`: The league's season has ended.
            - `results_missing`: A table of the round has no result.
          x-codes:
          - league_ended
          - results_missing
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
    delete:
      operationId: withdrawRound
      description: Withdraw the last round, with its games, if it has no results.
        Organiser or deputy.
      summary: Withdraw the last round, with its games, if it has no results
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: round
        schema:
          type: integer
        description: The round's number, from 1.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '204':
          description: The round is gone.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `round_not_found`: The league has no such round.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - round_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                result_locked:
                  $ref: '#/components/examples/result_locked'
          description: |-
            - `league_ended`: The league's season has ended.
            - `result_locked`: The game's league round is closed.
            - `round_has_results`: Only the last round can be withdrawn, while it has no results.
          x-codes:
          - league_ended
          - result_locked
          - round_has_results
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/rounds/{round}/tables/{table}/result:
    put:
      operationId: setTableResult
      description: Enter a table's result, which stands over its game's. Organiser
        or deputy.
      summary: Enter a table's result, which stands over its game's
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: round
        schema:
          type: integer
        description: The round's number, from 1.
        required: true
      - in: path
        name: table
        schema:
          type: integer
        description: The table's number in its round, from 1.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableResultRequest'
            examples:
              PlayedOnPaper:
                summary: Played on paper
                value:
                  places:
                  - 2
                  - 3
                  - 1
                  note: From the paper sheet
              TheFinal:
                summary: The final
                value:
                  places:
                  - 3
                  - 2
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundTable'
              examples:
                PlayedOnPaper:
                  summary: Played on paper
                  value:
                    number: 1
                    game: 2278db7a-c8fc-4a5e-a481-11ce5246e7d7
                    code: YYCPFM
                    status: waiting
                    members:
                    - 1
                    - 2
                    - 3
                    places:
                    - 2
                    - 3
                    - 1
                    absent: []
                    void: false
                    decided_by: organiser
                    note: From the paper sheet
                TheFinal:
                  summary: The final
                  value:
                    number: 1
                    game: abc4e6e9-c726-41a4-b334-fd3dbe454b9d
                    code: CGFNYP
                    status: waiting
                    members:
                    - 3
                    - 2
                    places:
                    - 3
                    - 2
                    absent: []
                    void: false
                    decided_by: organiser
                    note: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `round_not_found`: The league has no such round.
            - `table_not_found`: The round has no such table.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - round_not_found
          - table_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                result_locked:
                  $ref: '#/components/examples/result_locked'
          description: |-
            - `league_ended`: The league's season has ended.
            - `result_locked`: The game's league round is closed.
          x-codes:
          - league_ended
          - result_locked
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
    delete:
      operationId: withdrawTableResult
      description: Withdraw the result that was entered, so that the game's stands.
        Organiser or deputy.
      summary: Withdraw the result that was entered, so that the game's stands
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: round
        schema:
          type: integer
        description: The round's number, from 1.
        required: true
      - in: path
        name: table
        schema:
          type: integer
        description: The table's number in its round, from 1.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '204':
          description: The game's result stands.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `round_not_found`: The league has no such round.
            - `table_not_found`: The round has no such table.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - round_not_found
          - table_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                result_locked:
                  $ref: '#/components/examples/result_locked'
          description: |-
            - `league_ended`: The league's season has ended.
            - `result_locked`: The game's league round is closed.
          x-codes:
          - league_ended
          - result_locked
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/rounds/{round}/tables/{table}/members:
    post:
      operationId: seatMember
      description: Seat a late arrival at a waiting table with real dice. Organiser
        or deputy.
      summary: Seat a late arrival at a waiting table with real dice
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: path
        name: round
        schema:
          type: integer
        description: The round's number, from 1.
        required: true
      - in: path
        name: table
        schema:
          type: integer
        description: The table's number in its round, from 1.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatMemberRequest'
            examples:
              ALateArrival:
                summary: A late arrival
                value:
                  member: 3
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundTable'
              examples:
                ALateArrival:
                  summary: A late arrival
                  value:
                    number: 1
                    game: 2278db7a-c8fc-4a5e-a481-11ce5246e7d7
                    code: YYCPFM
                    status: waiting
                    members:
                    - 1
                    - 2
                    - 3
                    places: null
                    absent: []
                    void: false
                    decided_by: null
                    note: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - name_locked
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `round_not_found`: The league has no such round.
            - `table_not_found`: The round has no such table.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - member_not_found
          - not_found
          - round_not_found
          - table_not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                result_locked:
                  $ref: '#/components/examples/result_locked'
          description: |-
            - `already_seated`: The member has a seat in this game or round.
            - `league_ended`: The league's season has ended.
            - `league_game`: A league decides who sits in its games, and on what terms.
            - `result_locked`: The game's league round is closed.
          x-codes:
          - already_seated
          - league_ended
          - league_game
          - result_locked
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/games/{game}:
    delete:
      operationId: voidLeagueGame
      description: Void one of the league's games, so that it counts for nobody. Organiser
        or deputy.
      summary: Void one of the league's games, so that it counts for nobody
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: game
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      responses:
        '204':
          description: The game counts for nobody.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `organiser_only`: This is for the league's organiser, or in most cases a deputy.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - organiser_only
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - game_not_found
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                result_locked:
                  $ref: '#/components/examples/result_locked'
          description: |-
            - `league_ended`: The league's season has ended.
            - `result_locked`: The game's league round is closed.
          x-codes:
          - league_ended
          - result_locked
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: leagues
  /api/v1/leagues/{id}/reports:
    post:
      operationId: reportLeague
      description: Report a league, or a member's name, to the moderators. Any account
        may.
      summary: Report a league, or a member's name, to the moderators
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[ -~]+$
        description: A value of your own, such as a UUID. For 24 hours, a repeat of
          the request with the same key gets the first answer and changes nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueReportRequest'
            examples:
              AMemberSName:
                summary: A member's name
                value:
                  member: 1
                  reason: An insult
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueReport'
              examples:
                AMemberSName:
                  summary: A member's name
                  value:
                    id: 2
                    league: 2753970b-2ad8-4741-907b-21d238489116
                    member: 1
                    reason: An insult
                    created_at: '2026-01-31T20:16:00.000000Z'
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `member_not_found`: No member of this league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - member_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
          description: '- `idempotency_key_reused`: The `Idempotency-Key` was used
            for another request.'
          x-codes:
          - idempotency_key_reused
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: play
  /api/v1/leagues/{id}/standings:
    get:
      operationId: getStandings
      description: Read the standings. They follow a game's end, or its undo, within
        a moment.
      summary: Read the standings
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: How many to skip.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 1000
        description: Page size.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
              examples:
                AfterARound:
                  summary: After a round
                  value:
                    results:
                    - rank: 1
                      member: 2
                      name: Leo
                      label: Leo
                      points: 5.0
                      games: 1
                      wins: 1
                      active: true
                      final_place: null
                      ref: null
                    - rank: 2
                      member: 3
                      name: Eva
                      label: Eva
                      points: 3.0
                      games: 1
                      wins: 0
                      active: true
                      final_place: null
                      ref: null
                    - rank: 3
                      member: 1
                      name: Ana
                      label: Ana
                      points: 1.0
                      games: 1
                      wins: 0
                      active: true
                      final_place: null
                      ref: null
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/leagues/{id}/sheet:
    get:
      operationId: getLeagueSheet
      description: |-
        Get the league's page, for a phone, a television or paper. It needs no token.

        It has the standings, who sits where and each round's results, and keeps itself up to date.
      summary: Get the league's page, for a phone, a television or paper
      parameters:
      - in: query
        name: before
        schema:
          type: integer
          maximum: 501
          minimum: 1
          default: 501
        description: Show the rounds before this one. A long season links to its earlier
          rounds.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: query
        name: lang
        schema:
          enum:
          - en
          - es
          type: string
          minLength: 1
        description: The language, in place of `Accept-Language`.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security: []
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
              examples:
                ThePage:
                  summary: The page
                  value: |-
                    <!doctype html>
                    <html lang="en">
                    <head>
                      <meta charset="utf-8">
                      <meta name="viewport" content="width=device-width, initial-scale=1">
                      <meta name="robots" content="noindex">
                      <title>The Anchor · Spyn Dice</title>
                    …
          description: A page.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/leagues/{id}/sheet.csv:
    get:
      operationId: getLeagueSheetCsv
      description: Get the standings for a spreadsheet. With semicolons, points have
        a decimal comma.
      summary: Get the standings for a spreadsheet
      parameters:
      - in: query
        name: delimiter
        schema:
          enum:
          - comma
          - semicolon
          type: string
          default: comma
          minLength: 1
        description: Excel expects `semicolon` where the decimal mark is a comma,
          as in Spain.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The league's id.
        required: true
      - in: query
        name: lang
        schema:
          enum:
          - en
          - es
          type: string
          minLength: 1
        description: The language, in place of `Accept-Language`.
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
      tags:
      - Leagues
      security: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                TheStandings:
                  summary: The standings
                  value: "Rank,Name,Points,Played,Won\r\n1,Leo,5.00,1,1\r\n2,Eva,3.00,1,0\r\n3,Ana,1.00,1,0\r\n"
          description: UTF-8 with a BOM.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `league_not_found`: No league has this id.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - league_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
  /api/v1/oauth/consents:
    post:
      operationId: createConsent
      description: |-
        Let a frontend or a device use your account, or deny it. The consent screen sends this.

        Approving takes a full token, and denying takes none. A frontend never calls this: it
        starts from `/.well-known/oauth-authorization-server`.
      summary: Let a frontend or a device use your account, or deny it
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConsentRequest'
            examples:
              ForAWebPage:
                summary: For a web page
                value:
                  response_type: code
                  client_id: dice.example
                  redirect_uri: https://dice.example/back
                  scope: play
                  state: af0ifjsldkj
                  code_challenge: E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM
                  code_challenge_method: S256
              ForADevice:
                summary: For a device
                value:
                  user_code: NCSN-CFMM
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Consent'
              examples:
                ForAWebPage:
                  summary: For a web page
                  value:
                    redirect_to: https://dice.example/back?code=JdATntFjkftfX2SxINEgtqF3CPFStN6zUpNtsYni17ljbx3I&state=af0ifjsldkj&iss=https%3A%2F%2Fspyn.example
                ForADevice:
                  summary: For a device
                  value: {}
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_token:
                  $ref: '#/components/examples/invalid_token'
          description: |-
            - `invalid_token`: The token is unknown or revoked.
            - `not_authenticated`: The request needs a token.
          x-codes:
          - invalid_token
          - not_authenticated
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: |-
            - `app_suspended`: The app that the caller is, or belongs to, is suspended.
            - `banned`: The account is banned.
            - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
            - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
            - `user_needed`: An app's key can do this only for a user, with `Spyn-User`.
          x-codes:
          - app_suspended
          - banned
          - insufficient_scope
          - key_needed
          - user_needed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `code_not_found`: No game, league or device has this code.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - code_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: full
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
  /api/v1/oauth/device/find:
    post:
      operationId: findDevice
      description: Find what a device asks for, by the code that it shows. Wrong codes
        are limited.
      summary: Find what a device asks for, by the code that it shows
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FindDeviceRequest'
            examples:
              AChatBot:
                summary: A chat bot
                value:
                  user_code: NCSN-CFMM
        required: true
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceClaim'
              examples:
                AChatBot:
                  summary: A chat bot
                  value:
                    client: Dice bot
                    scopes:
                    - read
                    - play
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          description: |-
            - `bad_request`: The request can't be read as HTTP for this server.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `malformed_json`: The body is not a JSON object.
          x-codes:
          - bad_request
          - invalid
          - malformed_json
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                user_not_found:
                  $ref: '#/components/examples/user_not_found'
          description: |-
            - `code_not_found`: No game, league or device has this code.
            - `not_found`: There is no such route or object.
            - `user_not_found`: The app has no user with this `ref`.
          x-codes:
          - code_not_found
          - not_found
          - user_not_found
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '408':
          $ref: '#/components/responses/Any408'
        '413':
          $ref: '#/components/responses/Any413'
        '429':
          $ref: '#/components/responses/Any429'
        '500':
          $ref: '#/components/responses/Any500'
        '503':
          $ref: '#/components/responses/Any503'
      x-scope: read
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - $ref: '#/components/parameters/SpynUser'
components:
  schemas:
    Account:
      type: object
      properties:
        id:
          type: integer
          description: Never changes, and is never reused.
        name:
          type: string
          description: The default name of this account's seats.
        username:
          type:
          - string
          - 'null'
          description: Null for a guest.
        created_at:
          type: string
          format: date-time
          description: When the account was created.
        public:
          type: boolean
          description: Whether anyone may read its profile.
      required:
      - created_at
      - id
      - name
      - public
      - username
      additionalProperties: true
    AccountExport:
      type: object
      description: All that is stored about an account.
      properties:
        exported_at:
          type: string
          format: date-time
          description: When the document was made.
        account:
          $ref: '#/components/schemas/Account'
        records:
          type: object
          additionalProperties:
            type: array
            items:
              type: object
              additionalProperties: {}
          description: Lists of rows by their kind, such as `games` and `tokens`.
            They show what is stored, for people to read, and so their fields follow
            the storage.
      required:
      - account
      - exported_at
      - records
      additionalProperties: true
    AccountReport:
      type: object
      description: The receipt for a report.
      properties:
        id:
          type: integer
          description: The number by which moderators know the report.
        account:
          type: integer
          description: The reported account's id.
        reason:
          type: string
          description: As sent.
        created_at:
          type: string
          format: date-time
          description: When the report was made.
      required:
      - account
      - created_at
      - id
      - reason
      additionalProperties: true
    AccountReportRequest:
      type: object
      properties:
        reason:
          type: string
          description: What is wrong. For moderators only.
          maxLength: 1000
          minLength: 1
      required:
      - reason
      additionalProperties: false
    AccountWithToken:
      type: object
      properties:
        account:
          $ref: '#/components/schemas/Account'
        token:
          type: string
          description: 'Shown this once. Send it as `Authorization: Bearer`.'
      required:
      - account
      - token
      additionalProperties: true
    AddMembersRequest:
      type: object
      properties:
        names:
          type: array
          items:
            type: string
            description: Any script and emoji; no control characters.
            maxLength: 40
            minLength: 1
          description: A name for each new member.
          maxItems: 1000
          minItems: 1
      required:
      - names
      additionalProperties: false
    AddPlayerRequest:
      type: object
      description: A new person by `name`, a `bot`, or the `player` who comes back.
      properties:
        name:
          type: string
          description: Any script and emoji; no control characters.
          maxLength: 40
          minLength: 1
        bot:
          allOf:
          - $ref: '#/components/schemas/BotLevel'
          description: 'Server dice only: the bot''s strength.'
        open:
          type: boolean
          description: Whether another account may take over the seat, with `joinGame`.
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        player:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: 'Table games only: the `id` of someone of the series who left.'
      additionalProperties: false
      minProperties: 1
    Adjustment:
      type: object
      description: A bonus or a penalty.
      properties:
        id:
          type: integer
          description: The adjustment's id.
        member:
          type: integer
          description: The member's id.
        points:
          type: number
          format: double
          description: Negative for a penalty.
        note:
          type:
          - string
          - 'null'
          description: Why it was given.
        created_at:
          type: string
          format: date-time
          description: When it was given.
      required:
      - created_at
      - id
      - member
      - note
      - points
      additionalProperties: true
    AdjustmentPage:
      type: object
      description: A league's bonuses and penalties.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
          description: The oldest first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    AdjustmentRequest:
      type: object
      properties:
        member:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: The member's id.
        points:
          type: number
          format: double
          maximum: 10000
          minimum: -10000
          description: Negative for a penalty.
        note:
          type: string
          description: Why. Anyone can read it.
          maxLength: 200
          minLength: 1
      required:
      - member
      - points
      additionalProperties: false
    Advice:
      type: object
      properties:
        seat:
          type: integer
          description: The seat in turn, whose chances these are.
        exact:
          type: boolean
          description: True with two players alive; with more, the chances are close
            or estimated.
        win_probability:
          type: number
          format: double
          description: That of the best option.
        options:
          type: array
          items:
            $ref: '#/components/schemas/AdviceOption'
          description: Best first. Choices that keep the same faces are one option.
      required:
      - exact
      - options
      - seat
      - win_probability
      additionalProperties: true
    AdviceOption:
      type: object
      properties:
        action:
          type: string
          description: '`roll`, `reroll` or `stand`: the last segment of its path.
            See `KnownAdviceOptionAction`.'
          x-extensible-enum:
          - roll
          - reroll
          - stand
        keep:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: For `reroll`, the positions to send, those kept already included.
        target:
          type:
          - integer
          - 'null'
          description: For `stand`, the seat to attack; null if there is no choice.
        win_probability:
          type: number
          format: double
          description: From 0 to 1, with the best play from then on.
      required:
      - action
      - keep
      - target
      - win_probability
      additionalProperties: true
    Analysis:
      type: object
      properties:
        version:
          type: integer
          description: The version of the game that was analysed.
        exact:
          type: boolean
          description: Whether every turn is exact.
        winner:
          type: integer
          description: The winner's seat.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/TurnAnalysis'
          description: Oldest first.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerAnalysis'
          description: By seat.
      required:
      - exact
      - players
      - turns
      - version
      - winner
      additionalProperties: true
    AppUser:
      type: object
      description: One of an app's users.
      properties:
        id:
          type: integer
          description: The user's account.
        ref:
          type: string
          description: The app's own id for the user.
        name:
          type: string
          description: The default name of the user's seats.
        banned:
          type: boolean
          description: Whether the app's ban is in force.
        banned_until:
          type:
          - string
          - 'null'
          format: date-time
          description: When the app's ban ends, if it does.
        banned_by_moderator:
          type: boolean
          description: A ban that the app can't lift.
      required:
      - banned
      - banned_by_moderator
      - banned_until
      - id
      - name
      - ref
      additionalProperties: true
    AppUserPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AppUser'
          description: In the order of their refs.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    BanUserRequest:
      type: object
      properties:
        until:
          type:
          - string
          - 'null'
          format: date-time
          description: When the ban ends. Without it, it doesn't.
      additionalProperties: false
    Block:
      type: object
      description: It names the seat, and never the account behind it.
      properties:
        id:
          type: integer
          description: For `liftBlock`.
        name:
          type: string
          description: The name of the player who was blocked.
      required:
      - id
      - name
      additionalProperties: true
    BlockPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Block'
          description: Newest first. One page holds them all.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    BlockRequest:
      type: object
      properties:
        game:
          type: string
          format: uuid
          description: A game that you are in.
        player:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: The player's `id`. They may have left the game.
      required:
      - game
      - player
      additionalProperties: false
    BotLevel:
      enum:
      - easy
      - normal
      - perfect
      type: string
    ChangeRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
      additionalProperties: false
    ConfigureGameRequest:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RulesRequest'
        listed:
          type: boolean
          description: Show the game in the lobby. Off by default.
        max_players:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 2
          description: The most seats that the game takes; null for the server's limit.
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 604800
          minimum: 5
          description: 'Server dice only: after this long the server plays a turn
            out; null for never.'
        bot_delay_ms:
          type: integer
          maximum: 60000
          minimum: 0
          description: The pause before each move of a bot; 600 by default.
        advice:
          type: boolean
          description: Whether advice is given during play. On by default.
        scorers:
          allOf:
          - $ref: '#/components/schemas/Scorers'
          description: 'Table games only: who may start, enter any turn, undo and
            mend. The `host` (default), or `anyone` who sits in the game or watches
            it. It can change in play.'
        ready_check:
          type: boolean
          description: Wait until every seat is ready; with server dice the game then
            starts by itself. It stays on once another account sits.
        open_host:
          type: boolean
          description: 'Table games only: anyone with a seat may become the host.
            Off by default.'
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        title:
          type:
          - string
          - 'null'
          description: What to call the game; null for nothing.
          maxLength: 80
          minLength: 1
      additionalProperties: false
    Consent:
      type: object
      properties:
        redirect_to:
          type: string
          description: Where to send the browser. Absent for a device.
      additionalProperties: true
    ConsentRequest:
      type: object
      description: Either the parameters of an authorization request, or a device's
        `user_code`.
      properties:
        response_type:
          type: string
          description: '`code`.'
          maxLength: 200
        client_id:
          type: string
          description: Any name that the frontend gives itself.
          maxLength: 200
        redirect_uri:
          type: string
          description: HTTPS, loopback HTTP, or an app's reverse-domain scheme.
          maxLength: 2000
        scope:
          type: string
          description: Of `read`, `play`, `friends` and `leagues`, with spaces between.
          maxLength: 200
        state:
          type: string
          description: Sent back to the frontend as it is.
          maxLength: 2000
        code_challenge:
          type: string
          description: As in RFC 7636.
          maxLength: 200
        code_challenge_method:
          type: string
          description: '`S256`.'
          maxLength: 200
        user_code:
          type: string
          description: What the device shows. Case, spaces and dashes don't matter.
          maxLength: 64
        approve:
          type: boolean
          description: False denies it. True by default.
      additionalProperties: false
      minProperties: 1
    CorrectTurnRequest:
      type: object
      description: Send `total`, or for turn 0 `lives`.
      properties:
        total:
          type: integer
          maximum: 36
          minimum: 6
          description: What the six dice showed in the end.
        hits:
          type: integer
          maximum: 100
          minimum: 0
          description: The hits of all bonus throws; 0 by default.
        target:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The seat to attack, if `turn.targets` offers a choice. Ignored
            up to 30.
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        lives:
          type: array
          items:
            type: integer
            maximum: 36
            minimum: 6
          description: 'Turn 0 only: the starting lives, by seat.'
          maxItems: 1000
        drop_later:
          type: boolean
          description: If a later turn no longer fits, withdraw it and all after it.
      additionalProperties: false
      minProperties: 1
    CreateAccountRequest:
      type: object
      properties:
        name:
          type: string
          description: Any script and emoji; no control characters.
          maxLength: 40
          minLength: 1
      required:
      - name
      additionalProperties: false
    CreateGameRequest:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RulesRequest'
        listed:
          type: boolean
          description: Show the game in the lobby. Off by default.
        max_players:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 2
          description: The most seats that the game takes; null for the server's limit.
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 604800
          minimum: 5
          description: 'Server dice only: after this long the server plays a turn
            out; null for never.'
        bot_delay_ms:
          type: integer
          maximum: 60000
          minimum: 0
          description: The pause before each move of a bot; 600 by default.
        advice:
          type: boolean
          description: Whether advice is given during play. On by default.
        scorers:
          allOf:
          - $ref: '#/components/schemas/Scorers'
          description: 'Table games only: who may start, enter any turn, undo and
            mend. The `host` (default), or `anyone` who sits in the game or watches
            it. It can change in play.'
        ready_check:
          type: boolean
          description: Wait until every seat is ready; with server dice the game then
            starts by itself. It stays on once another account sits.
        open_host:
          type: boolean
          description: 'Table games only: anyone with a seat may become the host.
            Off by default.'
        dice:
          allOf:
          - $ref: '#/components/schemas/DiceKind'
          description: '`server` (default) rolls for you; at a `table` you enter real
            dice.'
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerRequest'
          description: The first seats, held by you. By default, one in your account's
            name.
          maxItems: 1000
        title:
          type:
          - string
          - 'null'
          description: What to call the game; null for nothing.
          maxLength: 80
          minLength: 1
        ref:
          type: string
          description: An id of your own, such as a chat room's, for `listGames`.
            Only you and your app see it.
          maxLength: 200
          minLength: 1
        league:
          type: string
          format: uuid
          description: A league with `free_games`, in which the game then counts.
      additionalProperties: false
    CreateLeagueRequest:
      type: object
      properties:
        dice:
          allOf:
          - $ref: '#/components/schemas/DiceKind'
          description: '`server` (default) for play online, or `table` for real dice.'
        rules:
          $ref: '#/components/schemas/RulesRequest'
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 604800
          minimum: 5
          description: 'Server dice only: the clock of each turn. None by default.'
        points:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
            maximum: 10000
            minimum: 0
          description: Points by place, the winner's first; later places get none.
            If null, a place is worth 10 × the share of the table's rivals that it
            outlasted.
          maxItems: 100
          minItems: 1
        free_games:
          type: boolean
          description: Whether members may start games that count. Off by default.
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreaksEnum'
          description: What ranks members with equal points, in order. `wins` alone
            by default.
          maxItems: 2
        name:
          type: string
          description: What the league is called.
          maxLength: 80
          minLength: 1
        ref:
          type: string
          description: An id of your own, such as a chat room's. Only you and your
            app see it.
          maxLength: 200
          minLength: 1
        after:
          type: string
          format: uuid
          description: A league whose terms, active members, claims and deputies this
            one takes over.
      required:
      - name
      additionalProperties: false
    CreateRoundRequest:
      type: object
      properties:
        table_size:
          type: integer
          maximum: 100
          minimum: 2
          description: The most at a table. 4 by default; with `advance`, as in the
            last round.
        seating:
          allOf:
          - $ref: '#/components/schemas/SeatingEnum'
          description: '`mix` (default) avoids repeated meetings; by `standings`,
            neighbours meet.'
        members:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 1
          description: Who has come. By default, the active members.
          maxItems: 1000
        top:
          type: integer
          maximum: 1000
          minimum: 2
          description: Of those, only this many from the top of the standings.
        tables:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 2147483647
              minimum: 1
            maxItems: 100
            minItems: 2
          description: 'Seat by hand: each table''s members, by seat.'
          maxItems: 500
          minItems: 1
        sitting_out:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: 'With `tables`: a member who gets a bye.'
        advance:
          type: integer
          maximum: 100
          minimum: 1
          description: Seat this many from each table of the last round, and whoever
            sat it out.
        final:
          type: boolean
          description: One table, which gives no points and decides the top ranks.
        ready_seconds:
          type: integer
          maximum: 1209600
          minimum: 1
          description: 'Server dice: how long the tables wait for their players. 600
            by default. More needs a clock of an hour or more, or none.'
        title:
          type: string
          description: Such as `Final`.
          maxLength: 80
          minLength: 1
      additionalProperties: false
    CreateTokenRequest:
      type: object
      description: Either `username` and `password`, or `link`.
      properties:
        username:
          type: string
          description: Letters of any script, digits and `@.+-_`. Case doesn't matter.
          maxLength: 150
          minLength: 1
        password:
          type: string
          description: The account's password.
          maxLength: 256
          minLength: 1
        label:
          type: string
          description: To tell this token from the others, such as `Ana's tablet`.
          maxLength: 40
          minLength: 1
        link:
          type: string
          description: 'From `createLink`: by itself, or as the end of an address.'
          maxLength: 1000
      additionalProperties: false
      minProperties: 1
    CreateUserTokenRequest:
      type: object
      properties:
        label:
          type: string
          description: To tell this token from the others, such as `Ana's tablet`.
          maxLength: 40
          minLength: 1
      additionalProperties: false
    CreateWebhookRequest:
      type: object
      properties:
        url:
          type: string
          description: HTTPS, at a public address.
          maxLength: 2000
        source:
          allOf:
          - $ref: '#/components/schemas/SourceEnum'
          description: What to send; `feed` by default.
        types:
          type: array
          items:
            type: string
            maxLength: 40
          description: The types of event or notification to send. Without it, all
            are sent.
          maxItems: 100
          minItems: 1
      required:
      - url
      additionalProperties: false
    CurrentTurn:
      type: object
      description: The turn being played.
      properties:
        number:
          type: integer
          description: Counts from 1.
        seat:
          type: integer
          description: Whose turn it is.
        phase:
          type: string
          description: '`roll`, `decide` or `bonus`. See `KnownCurrentTurnPhase`.'
          x-extensible-enum:
          - roll
          - decide
          - bonus
        faces:
          type: array
          items:
            type: integer
          description: The six dice, or the bonus dice; empty before their first throw.
        kept:
          type: array
          items:
            type: integer
          description: The positions that the next throw leaves alone.
        total:
          type:
          - integer
          - 'null'
          description: Null in phase `roll`; in `bonus`, the total stood on.
        hit_face:
          type:
          - integer
          - 'null'
          description: In `bonus`, the face that hits.
        hits:
          type: integer
          description: The hits of this turn's bonus throws so far.
        target:
          type:
          - integer
          - 'null'
          description: In `bonus`, the seat that will be hit.
        targets:
          type: array
          items:
            type: integer
          description: The seats that an attack must choose among; empty if there
            is no choice.
        actions:
          type: array
          items:
            type: string
            x-extensible-enum:
            - roll
            - reroll
            - stand
            - score
          description: 'The legal moves: `roll`, `reroll`, `stand`, `score`. See `KnownCurrentTurnActions`.'
        if_stand:
          oneOf:
          - $ref: '#/components/schemas/IfStand'
          - type: 'null'
          description: What standing would do; null outside `decide`.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the server plays the turn out.
      required:
      - actions
      - deadline
      - faces
      - hit_face
      - hits
      - if_stand
      - kept
      - number
      - phase
      - seat
      - target
      - targets
      - total
      additionalProperties: true
    Damage:
      type: object
      description: One seat's loss of life.
      properties:
        seat:
          type: integer
          description: Who lost it.
        amount:
          type: integer
          description: The life really lost.
        life:
          type: integer
          description: What is left.
      required:
      - amount
      - life
      - seat
      additionalProperties: true
    Decision:
      type: object
      properties:
        turn:
          type: integer
          description: The turn's number.
        seq:
          type: integer
          description: The event that followed from the choice.
        exact:
          type: boolean
          description: False if more than two players were alive.
        faces:
          type: array
          items:
            type: integer
          description: The six dice before the choice.
        kept:
          type: array
          items:
            type: integer
          description: The positions kept before the choice.
        chosen:
          allOf:
          - $ref: '#/components/schemas/AdviceOption'
          description: What the player did.
        best:
          allOf:
          - $ref: '#/components/schemas/AdviceOption'
          description: What would have been best.
        cost:
          type: number
          format: double
          description: The chance of winning that it gave away.
      required:
      - best
      - chosen
      - cost
      - exact
      - faces
      - kept
      - seq
      - turn
      additionalProperties: true
    DeviceClaim:
      type: object
      description: What a device asks for.
      properties:
        client:
          type: string
          description: The name that it gave itself, which nobody has checked.
        scopes:
          type: array
          items:
            type: string
          description: What its token would allow.
      required:
      - client
      - scopes
      additionalProperties: true
    DiceKind:
      enum:
      - server
      - table
      type: string
    EmoteEnum:
      enum:
      - hello
      - good_luck
      - nice
      - ouch
      - thanks
      - good_game
      type: string
    EmoteRequest:
      type: object
      properties:
        emote:
          allOf:
          - $ref: '#/components/schemas/EmoteEnum'
          description: What to say.
      required:
      - emote
      additionalProperties: false
    Event:
      type: object
      description: One entry of a game's log. Each optional field names the types
        that have it.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`created`, `configured`, `retitled`, `host_changed`, `joined`,
            `left`, `renamed`, `reordered`, `seat_opened`, `seat_taken`, `readied`,
            `life_entered`, `seeded`, `started`, `turn_started`, `rolled`, `bonus_rolled`,
            `stood`, `damaged`, `resigned`, `eliminated`, `timed_out`, `finished`,
            `cancelled`, `undone`, `rematched`. More will be added: skip those that
            you don''t know. See `KnownEventType`.'
          x-extensible-enum:
          - created
          - configured
          - retitled
          - host_changed
          - joined
          - left
          - renamed
          - reordered
          - seat_opened
          - seat_taken
          - readied
          - life_entered
          - seeded
          - started
          - turn_started
          - rolled
          - bonus_rolled
          - stood
          - damaged
          - resigned
          - eliminated
          - timed_out
          - finished
          - cancelled
          - undone
          - rematched
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: '`created`, `configured`: The rules in force.'
        listed:
          type: boolean
          description: '`created`, `configured`: Whether the lobby shows it, and anyone
            may join.'
        max_players:
          type:
          - integer
          - 'null'
          description: '`created`, `configured`: The most seats that it takes; null
            for the server''s limit.'
        turn_seconds:
          type:
          - integer
          - 'null'
          description: '`created`, `configured`: The time for a turn; null for no
            clock.'
        bot_delay_ms:
          type: integer
          description: '`created`, `configured`: The pause before each move of a bot.'
        advice:
          type: boolean
          description: '`created`, `configured`: Whether advice is given during play.'
        scorers:
          type: string
          description: '`created`, `configured`: Who keeps score at a table: the `host`,
            or `anyone` in the game. See `KnownEventScorers`.'
          x-extensible-enum:
          - host
          - anyone
        ready_check:
          type: boolean
          description: '`created`, `configured`: Whether the start waits until every
            seat is ready.'
        open_host:
          type: boolean
          description: '`created`, `configured`: Whether anyone with a seat at a table
            may become its host.'
        dice:
          type: string
          description: '`created`: `server` or `table`. See `KnownEventDice`.'
          x-extensible-enum:
          - server
          - table
        rules_version:
          type: integer
          description: '`created`: The version of the rules.'
        commitment:
          type:
          - string
          - 'null'
          description: '`created`: The SHA-256 of the server''s seed; null in a table
            game.'
        unready:
          type: array
          items:
            type: integer
          description: '`configured`: The ids of those who must get ready again.'
        bot:
          type:
          - string
          - 'null'
          description: '`joined`: The bot''s strength; null for a person. See `KnownEventBot`.'
          x-extensible-enum:
          - easy
          - normal
          - perfect
        ready:
          type: boolean
          description: '`joined`: True if the player is ready from the outset.'
        open:
          type: boolean
          description: '`joined`, `seat_opened`: Whether another account may take
            the seat.'
        name:
          type: string
          description: '`joined`, `left`, `renamed`: The player''s current name.'
        players:
          type: array
          items:
            type: integer
          description: '`reordered`, `started`: The players'' ids, by seat.'
        life:
          type: integer
          description: '`life_entered`: What the player''s six dice showed. `damaged`:
            What is left.'
        client_seed:
          type:
          - string
          - 'null'
          description: '`seeded`: This seed alone. `started`: All the seeds; null
            in a table game.'
        lives:
          type: array
          items:
            type: integer
          description: '`started`: By seat.'
        first_seat:
          type: integer
          description: '`started`: Who has the first turn.'
        life_faces:
          type: array
          items:
            type: array
            items:
              type: integer
          description: '`started`: With server dice, six faces a seat.'
        number:
          type: integer
          description: '`turn_started`: Counts from 1.'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: '`turn_started`: When the server plays it out; null with no
            clock.'
        faces:
          type: array
          items:
            type: integer
          description: '`rolled`, `bonus_rolled`: All six dice.'
        kept:
          type: array
          items:
            type: integer
          description: '`rolled`, `bonus_rolled`: The positions not thrown.'
        hits:
          type: integer
          description: '`bonus_rolled`: The hits so far. `stood`: Only when the whole
            turn was scored at once.'
        total:
          type: integer
          description: '`stood`: What the six dice showed.'
        target:
          type:
          - integer
          - 'null'
          description: '`stood`: The seat attacked; null up to 30.'
        hit_face:
          type:
          - integer
          - 'null'
          description: '`stood`: The face to throw for; null with no bonus.'
        amount:
          type: integer
          description: '`damaged`: The life really lost.'
        by:
          type: integer
          description: '`damaged`: The attacker''s seat, or the seat itself.'
        reason:
          type: string
          description: '`resigned`: `player`, `clock`, `abandoned` or `moderator`.
            `cancelled`: `host`, `moderator`, `expired`, `no_show` or `log_full`.
            See `KnownEventReason`.'
          x-extensible-enum:
          - player
          - clock
          - abandoned
          - moderator
          - host
          - expired
          - no_show
          - log_full
        new_target:
          type: integer
          description: '`resigned`: Who replaces this seat as the target of a pending
            bonus.'
        winner:
          type: integer
          description: '`finished`: The winner''s seat.'
        server_seed:
          type:
          - string
          - 'null'
          description: '`finished`, `cancelled`: The server''s seed, now revealed;
            null in a table game.'
        undoes:
          type: array
          items:
            type: integer
          description: '`undone`: The `seq`s withdrawn.'
        restored_lives:
          type: array
          items:
            $ref: '#/components/schemas/Life'
          description: '`undone`: The lives given back.'
        restored_turn:
          oneOf:
          - $ref: '#/components/schemas/RestoredTurn'
          - type: 'null'
          description: '`undone`: The turn gone back to; null if the game waits again.'
        game:
          type: string
          format: uuid
          description: '`rematched`: The new game''s id.'
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    EventPage:
      type: object
      description: A page of a game's log.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Oldest first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
        game:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: 'With `game=true`: a stranger''s view, or with `own` yours.'
      required:
      - next
      - results
      additionalProperties: true
    Export:
      type: object
      description: A whole game.
      properties:
        format:
          type: integer
          description: 'The version of this document''s format: 1.'
        title:
          type: string
          description: The game's title, if it has one.
        players:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPlayer'
          description: Everyone in the log, also those who left.
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: The whole log, oldest first.
      required:
      - events
      - format
      - players
      additionalProperties: true
    ExportedPlayer:
      type: object
      properties:
        id:
          type: integer
          description: What the events have as `player`.
        name:
          type: string
          description: An import takes the name from here alone.
      required:
      - id
      - name
      additionalProperties: true
    Fairness:
      type: object
      description: What it takes to check every die, once the game is over.
      properties:
        commitment:
          type: string
          description: The SHA-256 of the server's seed, in hex.
        client_seed:
          type: string
          description: The players' seeds, joined with `:`.
        server_seed:
          type:
          - string
          - 'null'
          description: Hex; null until the game is over.
      required:
      - client_seed
      - commitment
      - server_seed
      additionalProperties: true
    FeedEntry:
      type: object
      description: An event in one of your games.
      properties:
        cursor:
          type: string
          description: Send it as `after` to read on from this entry.
        game:
          type: string
          format: uuid
          description: The game's id.
        ref:
          type:
          - string
          - 'null'
          description: The game's `ref`, if you may see it.
        user:
          type:
          - string
          - 'null'
          description: 'To an app: the `ref` of its user whom the event is about.'
        event:
          allOf:
          - $ref: '#/components/schemas/Event'
          description: As `listEvents` serves it.
      required:
      - cursor
      - event
      - game
      - ref
      - user
      additionalProperties: true
    FeedPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FeedEntry'
          description: Oldest first.
        cursor:
          type: string
          description: Send it as the next `after`, also when there are no results.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - cursor
      - next
      - results
      additionalProperties: true
    FindDeviceRequest:
      type: object
      properties:
        user_code:
          type: string
          description: What the device shows. Case, spaces and dashes don't matter.
          maxLength: 64
      required:
      - user_code
      additionalProperties: false
    FindGameRequest:
      type: object
      properties:
        code:
          type: string
          description: Case, spaces and dashes don't matter.
          maxLength: 64
      required:
      - code
      additionalProperties: false
    FormerPlayer:
      type: object
      description: Someone who won a round of this series, and has no seat in this
        game.
      properties:
        id:
          type: integer
          description: The `id` that they had.
        name:
          type: string
          description: The current name.
        wins:
          type: integer
          description: Rounds won in this series.
      required:
      - id
      - name
      - wins
      additionalProperties: true
    FoundGame:
      type: object
      description: What a code leads to.
      properties:
        game:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: With its `code`, whoever the caller is.
      required:
      - game
      additionalProperties: true
    Friend:
      type: object
      description: A friend or a request. `account`, `online` and `record` are null
        until both have agreed.
      properties:
        id:
          type: integer
          description: 'Yours alone: they have another for you.'
        name:
          type: string
          description: Their account's; for a request, their name in the game where
            you met.
        status:
          type: string
          description: Who has asked, or `friend` once both have agreed. See `KnownFriendStatus`.
          x-extensible-enum:
          - outgoing
          - incoming
          - friend
        account:
          type:
          - integer
          - 'null'
          description: For `getProfile`.
        online:
          type:
          - boolean
          - 'null'
          description: Whether they have been here in the last minute or so.
        record:
          oneOf:
          - $ref: '#/components/schemas/FriendRecord'
          - type: 'null'
          description: It follows a game's end by a moment.
      required:
      - account
      - id
      - name
      - online
      - record
      - status
      additionalProperties: true
    FriendPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Friend'
          description: Newest first. One page holds them all.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    FriendRecord:
      type: object
      description: The games that both your profiles count.
      properties:
        games:
          type: integer
          description: How many you have both played in.
        wins:
          type: integer
          description: Those in which you were placed above them.
        losses:
          type: integer
          description: Those in which they were placed above you.
      required:
      - games
      - losses
      - wins
      additionalProperties: true
    FriendRequest:
      type: object
      properties:
        game:
          type: string
          format: uuid
          description: A game that you have both sat in.
        player:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: Their `id` in that game.
      required:
      - game
      - player
      additionalProperties: false
    Game:
      type: object
      description: A game. `code`, `host`, `scorer`, `actions`, `mine`, `account`
        and `ref` go by the caller.
      properties:
        id:
          type: string
          format: uuid
          description: Anyone who knows it may read and watch the game.
        code:
          type:
          - string
          - 'null'
          description: To join with; null for all but those in the game, and the host's
            app.
        title:
          type:
          - string
          - 'null'
          description: Null if the caller has blocked its author. Show it as text,
            never as markup.
        status:
          type: string
          description: '`waiting`, `playing`, `finished` or `cancelled`. See `KnownGameStatus`.'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        version:
          type: integer
          description: The `seq` of the last event.
        dice:
          type: string
          description: '`server` or `table`. See `KnownGameDice`.'
          x-extensible-enum:
          - server
          - table
        created_at:
          type: string
          format: date-time
          description: When the game was created.
        started_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null while the game waits.
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null until it is finished or cancelled.
        host:
          type: boolean
          description: Whether the caller is the host.
        scorer:
          type: boolean
          description: Whether the caller may keep score for every seat of a table
            game.
        actions:
          type: array
          items:
            type: string
            x-extensible-enum:
            - join
            - seed
            - ready
            - start
            - resign
            - undo
            - rematch
            - cancel
          description: 'What else the caller may do now: `join`, `seed`, `ready`,
            `start`, `resign`, `undo`, `rematch`, `cancel`. Each is the last segment
            of its path. See `KnownGameActions`.'
        rematch:
          type:
          - string
          - 'null'
          format: uuid
          description: The next game, unless it was cancelled.
        last_opener:
          type:
          - integer
          - 'null'
          description: The `id` of whoever opened the round before. The next seat
            opens this one.
        imported:
          type: boolean
          description: Whether the game came from `importGame`.
        ref:
          type:
          - string
          - 'null'
          description: As given at creation; null for all but the creator and its
            app.
        league:
          type:
          - string
          - 'null'
          format: uuid
          description: The league that it counts in.
        league_table:
          oneOf:
          - $ref: '#/components/schemas/TableInLeague'
          - type: 'null'
          description: Null unless a round of that league seated it.
        rated:
          type: boolean
          description: Whether it moves the players' ratings.
        match:
          type: boolean
          description: Whether it has no host, and fixed seats and options.
        ready_by:
          type:
          - string
          - 'null'
          format: date-time
          description: 'While a match waits: when the time to get ready is up.'
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: The rules in force.
        listed:
          type: boolean
          description: Whether the lobby shows it, and anyone may join.
        max_players:
          type:
          - integer
          - 'null'
          description: The most seats that it takes; null for the server's limit.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The time for a turn; null for no clock.
        bot_delay_ms:
          type: integer
          description: The pause before each move of a bot.
        advice:
          type: boolean
          description: Whether advice is given during play.
        scorers:
          type: string
          description: 'Who keeps score at a table: the `host`, or `anyone` in the
            game. See `KnownGameScorers`.'
          x-extensible-enum:
          - host
          - anyone
        ready_check:
          type: boolean
          description: Whether the start waits until every seat is ready.
        open_host:
          type: boolean
          description: Whether anyone with a seat at a table may become its host.
        player_count:
          type: integer
          description: How many are seated.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: By seat. In a list of games, the first eight.
        former_players:
          type: array
          items:
            $ref: '#/components/schemas/FormerPlayer'
          description: Most wins first, and fifty at most. Empty in a list of games.
        turn:
          oneOf:
          - $ref: '#/components/schemas/CurrentTurn'
          - type: 'null'
          description: Null unless playing.
        winner:
          type:
          - integer
          - 'null'
          description: The winner's seat; null unless finished.
        fairness:
          oneOf:
          - $ref: '#/components/schemas/Fairness'
          - type: 'null'
          description: Null in a table game.
      required:
      - actions
      - advice
      - bot_delay_ms
      - code
      - created_at
      - dice
      - ended_at
      - fairness
      - former_players
      - host
      - id
      - imported
      - last_opener
      - league
      - league_table
      - listed
      - match
      - max_players
      - open_host
      - player_count
      - players
      - rated
      - ready_by
      - ready_check
      - ref
      - rematch
      - rules
      - scorer
      - scorers
      - started_at
      - status
      - title
      - turn
      - turn_seconds
      - version
      - winner
      additionalProperties: true
    GameAdvice:
      type: object
      properties:
        seat:
          type: integer
          description: The seat in turn, whose chances these are.
        exact:
          type: boolean
          description: True with two players alive; with more, the chances are close
            or estimated.
        win_probability:
          type: number
          format: double
          description: That of the best option.
        options:
          type: array
          items:
            $ref: '#/components/schemas/AdviceOption'
          description: Best first. Choices that keep the same faces are one option.
        version:
          type: integer
          description: The game's version, to send as `expected_version`.
      required:
      - exact
      - options
      - seat
      - version
      - win_probability
      additionalProperties: true
    GamePage:
      type: object
      description: A page of games.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          description: Newest first, unless `order` says otherwise.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    HandOverRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        player:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The `id` of a player whose holder becomes the host. With `open_host`,
            leave it out to become the host yourself.
      additionalProperties: false
    HistoryEntry:
      type: object
      description: A game in an account's record.
      properties:
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: The game's id, for the account itself and its app, since an
            id opens the whole game. Null for others, and once the game is purged.
        ended_at:
          type: string
          format: date-time
          description: When the game finished.
        player_count:
          type: integer
          description: How many played.
        rivals:
          type: array
          items:
            type: string
          description: The others' names. Empty if `game` is null, or more than eight
            played.
        place:
          type: integer
          description: 1 for the winner.
        rated:
          type: boolean
          description: Whether the game was rated.
        rating:
          type:
          - integer
          - 'null'
          description: The rating after a rated game; otherwise null.
        rating_change:
          type:
          - integer
          - 'null'
          description: What a rated game added to the rating; otherwise null.
        giveaway:
          type:
          - number
          - 'null'
          format: double
          description: What was given away, if the game counts for skill.
      required:
      - ended_at
      - game
      - giveaway
      - place
      - player_count
      - rated
      - rating
      - rating_change
      - rivals
      additionalProperties: true
    HistoryPage:
      type: object
      description: A page of an account's games.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/HistoryEntry'
          description: The latest to end first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    IfStand:
      type: object
      description: What standing on the current total would do.
      properties:
        effect:
          type: string
          description: '`attack`, `neutral` or `self_damage`. See `KnownIfStandEffect`.'
          x-extensible-enum:
          - attack
          - neutral
          - self_damage
        amount:
          type: integer
          description: The total's distance from 30.
      required:
      - amount
      - effect
      additionalProperties: true
    Invitation:
      type: object
      properties:
        id:
          type: integer
          description: For `dropInvitation`.
        game:
          type: string
          format: uuid
          description: The friend joins it by this id.
        friend:
          type: integer
          description: The other's `id` in your `listFriends`.
        incoming:
          type: boolean
          description: True if you are the one invited.
      required:
      - friend
      - game
      - id
      - incoming
      additionalProperties: true
    InvitationPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          description: Newest first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    InviteRequest:
      type: object
      properties:
        friend:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: An `id` from `listFriends`.
      required:
      - friend
      additionalProperties: false
    JoinLeagueRequest:
      type: object
      properties:
        code:
          type: string
          description: The league's. Case, spaces and dashes don't matter.
          maxLength: 64
        member:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: The member to claim. Leave it out to be a new one.
        name:
          type: string
          description: A new member's name; by default the account's.
          maxLength: 40
          minLength: 1
      required:
      - code
      additionalProperties: false
    JoinRequest:
      type: object
      description: Send `code`, or `game` for one that is listed or that you are invited
        to.
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        code:
          type: string
          description: Case, spaces and dashes don't matter.
          maxLength: 64
        game:
          type: string
          format: uuid
          description: The id of a listed game, or an invitation's.
        name:
          type: string
          description: Any script and emoji; no control characters.
          maxLength: 40
          minLength: 1
        client_seed:
          type: string
          description: Your share in the dice of a server game; each account gives
            one at most.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        player:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Take over the open seat of the player with this `id`.
        watch:
          type: boolean
          description: Take no seat, but have the game among your own.
      additionalProperties: false
      minProperties: 1
    LeaderboardEntry:
      type: object
      description: A line of the leaderboard.
      properties:
        rank:
          type: integer
          description: From 1, by the rating before it is rounded.
        account:
          type: integer
          description: The account's id.
        name:
          type: string
          description: The account's name.
        rating:
          allOf:
          - $ref: '#/components/schemas/Rating'
          description: Its rating.
        ref:
          type:
          - string
          - 'null'
          description: With `app=true`, the app's own id for this user.
      required:
      - account
      - name
      - rank
      - rating
      - ref
      additionalProperties: true
    LeaderboardPage:
      type: object
      description: A page of the leaderboard.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
          description: The best first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    League:
      type: object
      description: Members, games, and points for places.
      properties:
        id:
          type: string
          format: uuid
          description: Anyone who knows it may read the league.
        code:
          type:
          - string
          - 'null'
          description: To join by. Null for all but the organiser and members.
        name:
          type: string
          description: What the league is called.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        version:
          type: integer
          description: Grows with each change to the league, its rounds or its standings.
        dice:
          type: string
          description: The dice of its games. See `KnownLeagueDice`.
          x-extensible-enum:
          - server
          - table
        rules:
          allOf:
          - $ref: '#/components/schemas/LeagueRules'
          description: The house rules of its games.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The clock of its games.
        points:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          description: Points by place; null for the default.
        free_games:
          type: boolean
          description: Whether members may start games that count.
        tie_breaks:
          type: array
          items:
            type: string
            x-extensible-enum:
            - wins
            - head_to_head
          description: What ranks members with equal points, in order. See `KnownLeagueTieBreaks`.
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null while the season goes on.
        champions:
          type: array
          items:
            type: integer
          description: The members of rank 1, once the season has ended.
        next_season:
          type:
          - string
          - 'null'
          format: uuid
          description: The league after it, for the organiser and members.
        ref:
          type:
          - string
          - 'null'
          description: Null for all but its creator and the creator's app.
        rounds:
          type: integer
          description: How many rounds have been seated.
        organiser:
          type: boolean
          description: Whether you are its organiser.
        deputy:
          type: boolean
          description: Whether you are one of its deputies.
        member:
          type:
          - integer
          - 'null'
          description: The member whom you have claimed.
        table:
          oneOf:
          - $ref: '#/components/schemas/OwnTable'
          - type: 'null'
          description: Your earliest table that has no result yet.
      required:
      - champions
      - code
      - created_at
      - deputy
      - dice
      - ended_at
      - free_games
      - id
      - member
      - name
      - next_season
      - organiser
      - points
      - ref
      - rounds
      - rules
      - table
      - tie_breaks
      - turn_seconds
      - version
      additionalProperties: true
    LeagueCodeRequest:
      type: object
      properties:
        code:
          type: string
          description: The league's. Case, spaces and dashes don't matter.
          maxLength: 64
      required:
      - code
      additionalProperties: false
    LeaguePage:
      type: object
      description: Some of your leagues.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
          description: The newest first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    LeagueReport:
      type: object
      description: The receipt for a report.
      properties:
        id:
          type: integer
          description: The number by which moderators know the report.
        league:
          type: string
          format: uuid
          description: The league's id.
        member:
          type:
          - integer
          - 'null'
          description: Null for the league itself.
        reason:
          type: string
          description: As sent.
        created_at:
          type: string
          format: date-time
          description: When the report was made.
      required:
      - created_at
      - id
      - league
      - member
      - reason
      additionalProperties: true
    LeagueReportRequest:
      type: object
      properties:
        member:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: Leave it out to report the league's name, titles or notes.
        reason:
          type: string
          description: What is wrong. For moderators only.
          maxLength: 1000
          minLength: 1
      required:
      - reason
      additionalProperties: false
    LeagueRules:
      type: object
      description: The house rules of a league's games.
      properties:
        targeting:
          type: string
          description: Whom an attack hits. See `KnownLeagueRulesTargeting`.
          x-extensible-enum:
          - next
          - choose
        hit_faces:
          type: boolean
          description: Whether an attack earns a bonus throw.
        bonus_chaining:
          type: boolean
          description: Whether the bonus goes on while it hits.
        overflow_carry:
          type: boolean
          description: Whether spare damage goes on to the next seat.
      required:
      - bonus_chaining
      - hit_faces
      - overflow_carry
      - targeting
      additionalProperties: true
    Life:
      type: object
      description: A life that an undo gave back.
      properties:
        seat:
          type: integer
          description: Whose life it is.
        life:
          type: integer
          description: The life that the seat has again.
      required:
      - life
      - seat
      additionalProperties: true
    ListedName:
      type: object
      description: A name on a list.
      properties:
        name:
          type: string
          description: As it was read.
        existing:
          type:
          - integer
          - 'null'
          description: The id of a member of that name, in any accents or case.
      required:
      - existing
      - name
      additionalProperties: true
    MarkReadRequest:
      type: object
      properties:
        upto:
          type: string
          description: A `cursor`, or `now` for all so far.
          maxLength: 40
      required:
      - upto
      additionalProperties: false
    Member:
      type: object
      description: Someone in a league's standings.
      properties:
        id:
          type: integer
          description: The member's id.
        name:
          type: string
          description: The member's name.
        label:
          type: string
          description: The name, made distinct where names look alike.
        active:
          type: boolean
          description: Whether rounds seat them by default.
        claimed:
          type: boolean
          description: Whether an account has claimed the name.
        deputy:
          type: boolean
          description: Whether they help the organiser run the league.
        ref:
          type:
          - string
          - 'null'
          description: 'To an app: the `ref` of its user who has claimed this member.'
      required:
      - active
      - claimed
      - deputy
      - id
      - label
      - name
      - ref
      additionalProperties: true
    MemberPage:
      type: object
      description: Members of a league.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
          description: In the order in which they were added.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    MemberPreview:
      type: object
      description: What a list holds.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedName'
          description: In the list's order.
      required:
      - results
      additionalProperties: true
    Membership:
      type: object
      description: A league, and who you are in it.
      properties:
        league:
          allOf:
          - $ref: '#/components/schemas/League'
          description: The league.
        member:
          allOf:
          - $ref: '#/components/schemas/Member'
          description: Your member.
      required:
      - league
      - member
      additionalProperties: true
    Notification:
      type: object
      description: Something that another account or the server has caused. What doesn't
        apply is null.
      properties:
        cursor:
          type: string
          description: Send it as `after` to read on from here, or as `upto` to mark
            it read.
        type:
          type: string
          description: What happened. See `KnownNotificationType`.
          x-extensible-enum:
          - friend_request
          - friend_accepted
          - invited
          - invitation_declined
          - player_joined
          - player_left
          - matched
          - rematch_offered
          - game_ended
          - your_turn
          - deadline_near
          - round_seated
          - league_ended
        at:
          type: string
          format: date-time
          description: When you were told.
        read:
          type: boolean
          description: Whether you have marked it so.
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: The game that it is about; for a rematch, the new one.
        league:
          type:
          - string
          - 'null'
          format: uuid
          description: The league that it is about.
        friend:
          type:
          - integer
          - 'null'
          description: An `id` from `listFriends`.
        user:
          type:
          - string
          - 'null'
          description: To an app's key alone, the `ref` of the user who is told.
      required:
      - at
      - cursor
      - friend
      - game
      - league
      - read
      - type
      - user
      additionalProperties: true
    NotificationPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notification'
          description: Oldest first.
        cursor:
          type: string
          description: Send it as the next `after`, also when there are no results.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - cursor
      - next
      - results
      additionalProperties: true
    OwnTable:
      type: object
      description: Where a member is to play.
      properties:
        round:
          type: integer
          description: The round's number.
        number:
          type: integer
          description: The table's number.
        game:
          type: string
          format: uuid
          description: The table's game.
      required:
      - game
      - number
      - round
      additionalProperties: true
    Player:
      type: object
      description: A person or a bot, in a seat.
      properties:
        id:
          type: integer
          description: Never reused, and kept through rematches.
        seat:
          type: integer
          description: The place in the order of play, from 0.
        name:
          type: string
          description: The current name. Show it as text, never as markup.
        label:
          type: string
          description: 'The name, made distinct where names look alike: `Ana`, `Ana
            (2)`.'
        life:
          type:
          - integer
          - 'null'
          description: Null while the game waits.
        starting_life:
          type:
          - integer
          - 'null'
          description: Null while the game waits.
        entered_life:
          type:
          - integer
          - 'null'
          description: 'While a table game waits: the life entered for the start.'
        alive:
          type: boolean
          description: False once the player is out.
        place:
          type:
          - integer
          - 'null'
          description: 1 for the winner. Null for the living, until the end.
        damage_dealt:
          type: integer
          description: The life really taken from rivals in this game.
        wins:
          type: integer
          description: Rounds won in this series, this game included.
        bot:
          type:
          - string
          - 'null'
          description: '`easy`, `normal` or `perfect`; null for a person. See `KnownPlayerBot`.'
          x-extensible-enum:
          - easy
          - normal
          - perfect
        holder:
          type:
          - integer
          - 'null'
          description: The same for seats that one account holds; null for a bot.
        mine:
          type: boolean
          description: Whether the caller holds this seat.
        open:
          type: boolean
          description: Whether another account may take the seat, with `joinGame`.
        ready:
          type: boolean
          description: Whether the player has agreed to play under these rules and
            clock.
        blocked:
          type: boolean
          description: Whether the caller has a seat, and has blocked this seat's
            account.
        account:
          type:
          - integer
          - 'null'
          description: The account's id, if the caller may read its profile.
        ref:
          type:
          - string
          - 'null'
          description: The app's own id for this user; null for all but that app.
        rating_change:
          type:
          - integer
          - 'null'
          description: Soon after the end of a rated game; otherwise null.
        member:
          type:
          - integer
          - 'null'
          description: In a league's game, the member whom the seat counts for.
      required:
      - account
      - alive
      - blocked
      - bot
      - damage_dealt
      - entered_life
      - holder
      - id
      - label
      - life
      - member
      - mine
      - name
      - open
      - place
      - rating_change
      - ready
      - ref
      - seat
      - starting_life
      - wins
      additionalProperties: true
    PlayerAnalysis:
      type: object
      description: The six parts from `starting_chance` to `unrecorded` add up to
        `result`.
      properties:
        seat:
          type: integer
          description: The place in the order of play, from 0.
        player:
          type: integer
          description: The player's `id`.
        name:
          type: string
          description: The current name.
        result:
          type: integer
          description: 1 for the winner, 0 for the others.
        starting_chance:
          type: number
          format: double
          description: From the starting lives and the order of play.
        luck:
          type: number
          format: double
          description: What the dice gave or took, the rivals' dice too.
        choices:
          type: number
          format: double
          description: What the player's own mistakes cost; 0 at best.
        rival_choices:
          type: number
          format: double
          description: What the rivals' mistakes gave.
        forfeits:
          type: number
          format: double
          description: From anyone's resignation, and moves made by the clock.
        unrecorded:
          type: number
          format: double
          description: From turns entered only as a total, where dice and choices
            can't be told apart.
        decisions:
          type: integer
          description: How often the player had a choice.
        mistakes:
          type: integer
          description: How many of those choices were not the best.
        worst_decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: The five costliest at most, worst first.
      required:
      - choices
      - decisions
      - forfeits
      - luck
      - mistakes
      - name
      - player
      - result
      - rival_choices
      - seat
      - starting_chance
      - unrecorded
      - worst_decisions
      additionalProperties: true
    PlayerRequest:
      type: object
      description: A person, by `name`, or a `bot` with an optional name.
      properties:
        name:
          type: string
          description: Any script and emoji; no control characters.
          maxLength: 40
          minLength: 1
        bot:
          allOf:
          - $ref: '#/components/schemas/BotLevel'
          description: 'Server dice only: the bot''s strength.'
        open:
          type: boolean
          description: Whether another account may take over the seat, with `joinGame`.
      additionalProperties: false
      minProperties: 1
    PositionRequest:
      type: object
      description: A moment of a turn, before its first throw or with the dice on
        the table.
      properties:
        lives:
          type: array
          items:
            type: integer
            maximum: 36
            minimum: 0
          description: By seat; 0 for a player who is out. Two at least must be alive.
          maxItems: 1000
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The seat in turn; by default the first living one.
        faces:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: All six dice, the kept ones too. Left out or empty before the
            first throw.
          maxItems: 6
        kept:
          type: array
          items:
            type: integer
            maximum: 5
            minimum: 0
          description: The positions of the dice that were kept before the last throw.
          maxItems: 5
          uniqueItems: true
        rules:
          allOf:
          - $ref: '#/components/schemas/RulesRequest'
          description: The plain rules by default.
      required:
      - lives
      additionalProperties: false
    Presence:
      type: object
      properties:
        players:
          type: array
          items:
            type: integer
          description: The ids of the players whose account is online.
      required:
      - players
      additionalProperties: true
    Problem:
      type: object
      description: An RFC 9457 problem document.
      properties:
        type:
          type: string
          description: '`about:blank`: the cause is in `code`.'
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: Stable, and the field to branch on. More will be added. See
            `KnownProblemCode`.
          x-extensible-enum:
          - account_not_found
          - adjustment_not_found
          - advice_off
          - already_a_member
          - already_out
          - already_seated
          - already_seeded
          - already_started
          - app_suspended
          - bad_request
          - banned
          - blocked
          - body_too_large
          - body_too_slow
          - cannot_befriend
          - cannot_block
          - cannot_host
          - cannot_invite
          - chaining_needs_hit_faces
          - code_not_found
          - correction_conflicts
          - cursor_expired
          - database_unavailable
          - faces_required
          - free_games_off
          - friend_not_found
          - game_full
          - game_not_found
          - game_over
          - host_only
          - idempotency_key_reused
          - insufficient_scope
          - invalid
          - invalid_credentials
          - invalid_export
          - invalid_link
          - invalid_token
          - invitation_not_found
          - keep_adds_nothing
          - keep_leaves_nothing
          - key_needed
          - league_ended
          - league_full
          - league_game
          - league_not_found
          - listing_locked
          - lives_required
          - log_full
          - malformed_json
          - member_claimed
          - member_has_played
          - member_not_claimed
          - member_not_found
          - method_not_allowed
          - name_locked
          - next_season_exists
          - no_bonus_throw
          - no_such_seat
          - not_a_member
          - not_a_player
          - not_authenticated
          - not_found
          - not_friends
          - not_listed
          - not_ready
          - not_your_move
          - not_your_player
          - not_your_turn
          - nothing_to_undo
          - options_fixed
          - organiser_only
          - others_seated
          - overloaded
          - player_not_found
          - precondition_failed
          - rate_limited
          - rematch_exists
          - request_declined
          - result_locked
          - results_missing
          - round_has_results
          - round_not_found
          - rounds_open
          - seat_not_open
          - seating_outdated
          - seats_fixed
          - seed_not_revealed
          - seek_matched
          - seek_not_found
          - server_dice_only
          - server_error
          - stale_turn
          - stale_version
          - table_dice_only
          - table_not_found
          - target_is_self
          - target_not_next
          - target_out
          - target_required
          - target_unknown
          - tie_at_cut
          - token_needed
          - too_far_back
          - too_few_members
          - too_few_players
          - too_large_to_analyse
          - too_many_adjustments
          - too_many_blocks
          - too_many_bots
          - too_many_friends
          - too_many_hits
          - too_many_rounds
          - too_many_seated
          - too_many_seeds
          - too_many_seeks
          - too_many_subscriptions
          - too_many_webhooks
          - turn_not_found
          - unclear_column
          - unreadable_list
          - unsupported_format
          - user_needed
          - user_not_found
          - username_taken
          - version_not_reached
          - wrong_face_count
          - wrong_life_count
          - wrong_phase
        detail:
          type: string
          description: What to do instead, in the `Accept-Language`.
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: Messages by field, with paths such as `players.0.name`.
        turn:
          type: integer
          description: '`correction_conflicts`: the turn that no longer fits.'
        members:
          type: array
          items:
            type: integer
          description: 'With `tie_at_cut`: the equals'' ids.'
      required:
      - code
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: true
    Profile:
      type: object
      description: An account's record.
      properties:
        id:
          type: integer
          description: The account's id.
        name:
          type: string
          description: The account's name.
        created_at:
          type: string
          format: date-time
          description: When the account was made.
        games:
          type: integer
          description: Finished games with server dice in which it held one seat.
        wins:
          type: integer
          description: How many of those it won.
        rating:
          oneOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
          description: Null before the first rated game.
        skill:
          oneOf:
          - $ref: '#/components/schemas/Skill'
          - type: 'null'
          description: Null before the first duel without advice.
      required:
      - created_at
      - games
      - id
      - name
      - rating
      - skill
      - wins
      additionalProperties: true
    PushKey:
      type: object
      properties:
        key:
          type: string
          description: The `applicationServerKey`, in URL-safe Base64.
      required:
      - key
      additionalProperties: true
    PushKeysRequest:
      type: object
      properties:
        p256dh:
          type: string
          description: The device's public key.
          maxLength: 100
        auth:
          type: string
          description: The device's secret.
          maxLength: 40
      required:
      - auth
      - p256dh
      additionalProperties: false
    PushSubscription:
      type: object
      properties:
        id:
          type: integer
          description: For `unsubscribeFromPush`.
      required:
      - id
      additionalProperties: true
    PutUserRequest:
      type: object
      properties:
        name:
          type: string
          description: The default name of the user's seats.
          maxLength: 40
          minLength: 1
      required:
      - name
      additionalProperties: false
    Rating:
      type: object
      description: Strength by the results of rated games.
      properties:
        value:
          type: integer
          description: It starts at 1500. A player 100 points ahead wins about 63%
            of duels.
        deviation:
          type: integer
          description: How unsure the value is, as one standard deviation.
        games:
          type: integer
          description: The rated games played.
        provisional:
          type: boolean
          description: True until ten rated games are played.
      required:
      - deviation
      - games
      - provisional
      - value
      additionalProperties: true
    ReadyRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        client_seed:
          type: string
          description: Your share in the dice of a server game; each account gives
            one at most.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      additionalProperties: false
    Report:
      type: object
      description: The receipt for a report.
      properties:
        id:
          type: integer
          description: The number by which moderators know the report.
        game:
          type: string
          format: uuid
          description: The game's id.
        player:
          type:
          - integer
          - 'null'
          description: Null for the whole game.
        reason:
          type: string
          description: As sent.
        created_at:
          type: string
          format: date-time
          description: When the report was made.
      required:
      - created_at
      - game
      - id
      - player
      - reason
      additionalProperties: true
    ReportRequest:
      type: object
      properties:
        player:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 1
          description: The `id` of the player, not the seat. Leave it out to report
            the whole game.
        reason:
          type: string
          description: What is wrong. Only moderators read it.
          maxLength: 1000
          minLength: 1
      required:
      - reason
      additionalProperties: false
    RerollRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `not_your_turn` unless this seat is in turn.
        expected_turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_turn` unless this is the turn's number.
        keep:
          type: array
          items:
            type: integer
            maximum: 5
            minimum: 0
          description: The positions of the dice to hold. It may repeat dice that
            are kept already.
          maxItems: 5
          minItems: 1
          uniqueItems: true
        faces:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: 'Table games only: one face for each die thrown, by ascending
            position.'
          maxItems: 6
          minItems: 1
      required:
      - keep
      additionalProperties: false
    ResignRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The seat that gives up. By default, your only living seat.
      additionalProperties: false
    RestoredTurn:
      type: object
      description: The turn that an undo has gone back to.
      properties:
        number:
          type: integer
          description: Counts from 1.
        seat:
          type: integer
          description: Whose turn it is.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the server plays it out; null with no clock.
        phase:
          type: string
          description: '`roll`, `decide` or `bonus`. See `KnownRestoredTurnPhase`.'
          x-extensible-enum:
          - roll
          - decide
          - bonus
        throws:
          type: array
          items:
            $ref: '#/components/schemas/Throw'
          description: Empty if only the total was entered.
        stood_on:
          type:
          - integer
          - 'null'
          description: In `bonus`, the total stood on.
        target:
          type:
          - integer
          - 'null'
          description: The seat attacked; null if there was no attack.
        hit_face:
          type:
          - integer
          - 'null'
          description: In `bonus`, the face that hits.
        bonus_throws:
          type: array
          items:
            $ref: '#/components/schemas/Throw'
          description: Empty unless the turn earned a bonus.
        hits:
          type: integer
          description: The hits of all bonus throws.
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Damage'
          description: The life lost, in order.
        resigned:
          type: array
          items:
            type: integer
          description: The seats that resigned during this turn.
        timed_out:
          type: boolean
          description: Whether the turn's clock ran out.
      required:
      - bonus_throws
      - damage
      - deadline
      - hit_face
      - hits
      - number
      - phase
      - resigned
      - seat
      - stood_on
      - target
      - throws
      - timed_out
      additionalProperties: true
    Result:
      type: object
      description: The answer to a change.
      properties:
        game:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: The game after the request.
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: The events that the request added.
      required:
      - events
      - game
      additionalProperties: true
    RollRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `not_your_turn` unless this seat is in turn.
        expected_turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_turn` unless this is the turn's number.
        faces:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: 'Table games only: one face for each die thrown, by ascending
            position.'
          maxItems: 6
          minItems: 1
      additionalProperties: false
    Round:
      type: object
      description: One seating of a league's members.
      properties:
        number:
          type: integer
          description: From 1.
        title:
          type:
          - string
          - 'null'
          description: Such as `Final`.
        created_at:
          type: string
          format: date-time
          description: When it was seated.
        closed:
          type: boolean
          description: Whether its games and results are locked.
        final:
          type: boolean
          description: Whether its places decide the top ranks, and give no points.
        sitting_out:
          type:
          - integer
          - 'null'
          description: The member with a bye, who gets a winner's points.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/RoundTable'
          description: By number.
      required:
      - closed
      - created_at
      - final
      - number
      - sitting_out
      - tables
      - title
      additionalProperties: true
    RoundPage:
      type: object
      description: Some of a league's rounds.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
          description: By number.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    RoundTable:
      type: object
      description: A table of a round.
      properties:
        number:
          type: integer
          description: From 1.
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: Its game. Null while that is being made, and after a purge.
        code:
          type:
          - string
          - 'null'
          description: The game's join code, for the organiser and deputies.
        status:
          type:
          - string
          - 'null'
          description: The game's. A late arrival needs `waiting`. See `KnownRoundTableStatus`.
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        members:
          type: array
          items:
            type: integer
          description: Member ids, as they were seated.
        places:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: Member ids, the winner first. Null if void or unplayed.
        absent:
          type: array
          items:
            type: integer
          description: Those of `places` who never played, and get no points.
        void:
          type: boolean
          description: Whether the table counts for nobody.
        decided_by:
          type:
          - string
          - 'null'
          description: Null while it has no result. See `KnownRoundTableDecidedBy`.
          x-extensible-enum:
          - game
          - organiser
        note:
          type:
          - string
          - 'null'
          description: The organiser's, on their result.
      required:
      - absent
      - code
      - decided_by
      - game
      - members
      - note
      - number
      - places
      - status
      - void
      additionalProperties: true
    Rules:
      type: object
      description: The targeting and the house rules.
      properties:
        targeting:
          type: string
          description: 'Whom an attack hits: the `next` living seat, or one you `choose`.
            See `KnownRulesTargeting`.'
          x-extensible-enum:
          - next
          - choose
        hit_faces:
          type: boolean
          description: An attack by N earns a bonus throw, in which each N adds N.
        bonus_chaining:
          type: boolean
          description: The bonus goes on while it hits.
        overflow_carry:
          type: boolean
          description: Damage beyond the target's life goes on to the next seat.
      required:
      - bonus_chaining
      - hit_faces
      - overflow_carry
      - targeting
      additionalProperties: true
    RulesRequest:
      type: object
      description: Only the rules that are sent change.
      properties:
        targeting:
          allOf:
          - $ref: '#/components/schemas/Targeting'
          description: 'Whom an attack hits: the `next` living seat (default), or
            one you `choose`.'
        hit_faces:
          type: boolean
          description: An attack by N earns a bonus throw, in which each N adds N.
        bonus_chaining:
          type: boolean
          description: The bonus goes on while it hits. Needs `hit_faces`.
        overflow_carry:
          type: boolean
          description: Damage beyond the target's life goes on to the next seat.
      additionalProperties: false
    ScoreRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `not_your_turn` unless this seat is in turn.
        expected_turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_turn` unless this is the turn's number.
        total:
          type: integer
          maximum: 36
          minimum: 6
          description: What the six dice showed in the end.
        hits:
          type: integer
          maximum: 100
          minimum: 0
          description: The hits of all bonus throws; 0 by default.
        target:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The seat to attack, if `turn.targets` offers a choice. Ignored
            up to 30.
      required:
      - total
      additionalProperties: false
    Scorers:
      enum:
      - host
      - anyone
      type: string
    SeatMemberRequest:
      type: object
      properties:
        member:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: A member who has no table in this round.
      required:
      - member
      additionalProperties: false
    SeatingEnum:
      enum:
      - mix
      - standings
      type: string
    SeedRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        client_seed:
          type: string
          description: Your share in the dice of a server game; each account gives
            one at most.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      required:
      - client_seed
      additionalProperties: false
    Seek:
      type: object
      description: A wish for a game with strangers.
      properties:
        id:
          type: integer
          description: The seek's id.
        status:
          type: string
          description: '`cancelled` if it was withdrawn or replaced; `expired` after
            a minute in which nobody asked for it, or seven days if it is `lasting`.
            See `KnownSeekStatus`.'
          x-extensible-enum:
          - waiting
          - matched
          - cancelled
          - expired
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: 'Once `matched`, the game: send it `ready` by its `ready_by`.'
        held_until:
          type:
          - string
          - 'null'
          format: date-time
          description: After missed matches, when the seek enters the pool; otherwise
            null.
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'While a `lasting` seek waits: when it stops.'
        lasting:
          type: boolean
          description: Whether it waits with nobody asking.
        players:
          type: integer
          description: How many play.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: The house rules.
        turn_seconds:
          type: integer
          description: The clock of each turn.
      required:
      - expires_at
      - game
      - held_until
      - id
      - lasting
      - players
      - rated
      - rules
      - status
      - turn_seconds
      additionalProperties: true
    SeekPage:
      type: object
      description: Your seeks that wait.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Seek'
          description: Newest first. One page holds them all.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    SeekRequest:
      type: object
      description: Only seeks with equal terms are matched.
      properties:
        players:
          type: integer
          maximum: 6
          minimum: 2
          description: How many play, you included; 2 by default.
        rated:
          type: boolean
          description: Whether the result moves ratings. A rated game has the plain
            rules, 60 seconds a turn and no advice. Off by default.
        rules:
          $ref: '#/components/schemas/RulesRequest'
        turn_seconds:
          type: integer
          maximum: 604800
          minimum: 5
          description: The clock of each turn; 60 by default.
        lasting:
          type: boolean
          description: Wait seven days with nobody asking, beside your other seeks.
            It needs `turn_seconds` of 3600 or more, and its match gives that long
            to get ready.
      additionalProperties: false
    SignInLink:
      type: object
      properties:
        link:
          type: string
          description: A secret, shown this once. Send it to `createToken`.
        expires_at:
          type: string
          format: date-time
          description: When it stops working.
      required:
      - expires_at
      - link
      additionalProperties: true
    Skill:
      type: object
      description: Strength with the dice left out, over the last 50 duels played
        without advice.
      properties:
        duels:
          type: integer
          description: How many duels it covers.
        giveaway:
          type: number
          format: double
          description: The chance of winning that own choices lost, summed over a
            duel, on average. 0 is perfect. Dice can give back what was lost, so it
            can pass 1.
        margin:
          type:
          - number
          - 'null'
          format: double
          description: Half of the mean's 95% interval; null for one duel.
      required:
      - duels
      - giveaway
      - margin
      additionalProperties: true
    SourceEnum:
      enum:
      - feed
      - notifications
      type: string
    StandRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `not_your_turn` unless this seat is in turn.
        expected_turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_turn` unless this is the turn's number.
        target:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The seat to attack, if `turn.targets` offers a choice. Ignored
            up to 30.
      additionalProperties: false
    Standing:
      type: object
      description: A member's line in the standings.
      properties:
        rank:
          type: integer
          description: By a final's places, then points, then `tie_breaks`. Equals
            share one.
        member:
          type: integer
          description: The member's id.
        name:
          type: string
          description: The member's name.
        label:
          type: string
          description: The name, made distinct where names look alike.
        points:
          type: number
          format: double
          description: Rounded to two decimals. Ranks go by the exact sum.
        games:
          type: integer
          description: Tables with a result. Neither sitting out nor a final is a
            game.
        wins:
          type: integer
          description: Tables won, a final aside.
        active:
          type: boolean
          description: False for a member who has dropped out.
        final_place:
          type:
          - integer
          - 'null'
          description: The member's place in the final that counts.
        ref:
          type:
          - string
          - 'null'
          description: 'To an app: the `ref` of its user who has claimed this member.'
      required:
      - active
      - final_place
      - games
      - label
      - member
      - name
      - points
      - rank
      - ref
      - wins
      additionalProperties: true
    StandingPage:
      type: object
      description: A league's standings.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: The leader first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    StartRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        client_seed:
          type: string
          description: Your share in the dice of a server game; each account gives
            one at most.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        lives:
          type: array
          items:
            type: integer
            maximum: 36
            minimum: 6
          description: 'Table games only: what each player''s six dice showed, by
            seat.'
          maxItems: 1000
      additionalProperties: false
    SubscribeRequest:
      type: object
      description: What a browser's `PushSubscription.toJSON()` gives.
      properties:
        endpoint:
          type: string
          description: HTTPS, at a public address.
          maxLength: 2000
        expirationTime:
          type:
          - number
          - 'null'
          format: double
          description: 'Ignored: the push service says when it is gone.'
        keys:
          $ref: '#/components/schemas/PushKeysRequest'
      required:
      - endpoint
      - keys
      additionalProperties: false
    TableInLeague:
      type: object
      description: Which of a league's tables a game is.
      properties:
        round:
          type: integer
          description: The round's number.
        number:
          type: integer
          description: The table's number.
      required:
      - number
      - round
      additionalProperties: true
    TableResultRequest:
      type: object
      properties:
        places:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 2147483647
            minimum: 1
          description: All the table's members, the winner first; or null to void
            the table.
          maxItems: 100
          minItems: 2
        absent:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 1
          description: The last of `places`, who never came and get no points. Left
            out, those who were absent stay so for as long as they are placed last.
          maxItems: 100
        note:
          type: string
          description: Why. Anyone can read it.
          maxLength: 200
          minLength: 1
      required:
      - places
      additionalProperties: false
    Targeting:
      enum:
      - next
      - choose
      type: string
    Throw:
      type: object
      description: The dice after one throw.
      properties:
        faces:
          type: array
          items:
            type: integer
          description: All six.
        kept:
          type: array
          items:
            type: integer
          description: The positions that weren't thrown.
      required:
      - faces
      - kept
      additionalProperties: true
    TieBreaksEnum:
      enum:
      - wins
      - head_to_head
      type: string
    Token:
      type: object
      description: A token, without its secret.
      properties:
        id:
          type: integer
          description: For `revokeToken`.
        label:
          type: string
          description: As given to `createToken`, or empty.
        created_at:
          type: string
          format: date-time
          description: When the token was issued.
        current:
          type: boolean
          description: Whether this request was made with it.
        client:
          type:
          - string
          - 'null'
          description: 'With scopes: the host that it went to, or a device''s own
            claim.'
        scopes:
          type:
          - array
          - 'null'
          items:
            type: string
          description: What it allows. Null for a full token.
        last_used_on:
          type:
          - string
          - 'null'
          format: date
          description: In UTC. Null if no use has been recorded.
      required:
      - client
      - created_at
      - current
      - id
      - label
      - last_used_on
      - scopes
      additionalProperties: true
    TokenPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
          description: Newest first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: 'Null: one page holds them all.'
      required:
      - next
      - results
      additionalProperties: true
    Turn:
      type: object
      description: A turn that has ended.
      properties:
        number:
          type: integer
          description: Counts from 1.
        seat:
          type: integer
          description: Whose turn it was.
        throws:
          type: array
          items:
            $ref: '#/components/schemas/Throw'
          description: Empty if only the total was entered.
        bonus_throws:
          type: array
          items:
            $ref: '#/components/schemas/Throw'
          description: Empty unless the turn earned a bonus.
        total:
          type:
          - integer
          - 'null'
          description: Null in a turn that was cut short.
        target:
          type:
          - integer
          - 'null'
          description: The seat attacked; null if there was no attack.
        hits:
          type: integer
          description: The hits of all bonus throws.
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Damage'
          description: The life lost, in order.
        resigned:
          type: array
          items:
            type: integer
          description: The seats that resigned during this turn.
        timed_out:
          type: boolean
          description: Whether the turn's clock ran out.
      required:
      - bonus_throws
      - damage
      - hits
      - number
      - resigned
      - seat
      - target
      - throws
      - timed_out
      - total
      additionalProperties: true
    TurnAnalysis:
      type: object
      properties:
        number:
          type: integer
          description: Counts from 1.
        seat:
          type: integer
          description: Whose turn it was.
        exact:
          type: boolean
          description: False if more than two players were alive in this turn.
        win_probabilities:
          type: array
          items:
            type: number
            format: double
          description: By seat, after the turn.
      required:
      - exact
      - number
      - seat
      - win_probabilities
      additionalProperties: true
    TurnPage:
      type: object
      description: A page of ended turns.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Turn'
          description: Oldest first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
      required:
      - next
      - results
      additionalProperties: true
    UndoRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        to_turn:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: Withdraw this turn and all after it, or nothing.
      additionalProperties: false
    UpdateAccountRequest:
      type: object
      description: Only what is sent changes. A guest adds `username` and `password`
        together.
      properties:
        name:
          type: string
          description: The default name of seats taken from now on.
          maxLength: 40
          minLength: 1
        username:
          type: string
          description: Letters of any script, digits and `@.+-_`. Case doesn't matter.
          maxLength: 150
          minLength: 1
        password:
          type: string
          description: Eight characters or more; not a common one, all digits or like
            the username.
          maxLength: 256
          minLength: 1
        current_password:
          type: string
          description: Needed to change a username or password.
          maxLength: 256
          minLength: 1
        public:
          type: boolean
          description: Whether anyone may read your profile.
      additionalProperties: false
    UpdateLeagueRequest:
      type: object
      properties:
        dice:
          allOf:
          - $ref: '#/components/schemas/DiceKind'
          description: '`server` (default) for play online, or `table` for real dice.'
        rules:
          $ref: '#/components/schemas/RulesRequest'
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 604800
          minimum: 5
          description: 'Server dice only: the clock of each turn. None by default.'
        points:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
            maximum: 10000
            minimum: 0
          description: Points by place, the winner's first; later places get none.
            If null, a place is worth 10 × the share of the table's rivals that it
            outlasted.
          maxItems: 100
          minItems: 1
        free_games:
          type: boolean
          description: Whether members may start games that count. Off by default.
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreaksEnum'
          description: What ranks members with equal points, in order. `wins` alone
            by default.
          maxItems: 2
        name:
          type: string
          description: What the league is called.
          maxLength: 80
          minLength: 1
        organiser:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: Hand the league over to this claimed member.
        ended:
          type: boolean
          description: True ends the season, once every round is closed; false reopens.
      additionalProperties: false
    UpdateMemberRequest:
      type: object
      properties:
        name:
          type: string
          description: Any script and emoji; no control characters.
          maxLength: 40
          minLength: 1
        active:
          type: boolean
          description: False for one who has dropped out. Their results stay.
        claimed:
          type: boolean
          description: False releases the claim, so that another account can make
            it.
        deputy:
          type: boolean
          description: Whether this claimed member helps the organiser run the league.
      additionalProperties: false
    UpdatePlayerRequest:
      type: object
      properties:
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
        name:
          type: string
          description: Any script and emoji; no control characters.
          maxLength: 40
          minLength: 1
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: 'Host only: move here, shifting the others.'
        open:
          type: boolean
          description: Whether another account may take over the seat, with `joinGame`.
        life:
          type: integer
          maximum: 36
          minimum: 6
          description: 'A waiting table game only: sets `entered_life`.'
      additionalProperties: false
    UpdateRoundRequest:
      type: object
      properties:
        closed:
          type: boolean
          description: True locks its games and results.
        title:
          type:
          - string
          - 'null'
          description: Null takes the title away.
          maxLength: 80
          minLength: 1
      additionalProperties: false
    UpdateWebhookRequest:
      type: object
      properties:
        url:
          type: string
          description: HTTPS, at a public address.
          maxLength: 2000
        types:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 40
          description: The types of event or notification to send; null for all.
          maxItems: 100
          minItems: 1
      additionalProperties: false
    Webhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: For the routes under `/app/webhooks`.
        url:
          type: string
          description: Where its messages are posted.
        source:
          type: string
          description: '`feed` or `notifications`.'
        types:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The types of entry that it is sent; null for all.
        state:
          type: string
          description: '`resumeWebhook` ends a pause. See `KnownWebhookState`.'
          x-extensible-enum:
          - active
          - retrying
          - paused
        cursor:
          type: string
          description: How far delivery has got. `readFeed` takes it as `after`.
        retry_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it will be tried again, while it is `retrying`.
        last_failure:
          oneOf:
          - $ref: '#/components/schemas/WebhookFailure'
          - type: 'null'
          description: It stays after later messages succeed.
      required:
      - cursor
      - id
      - last_failure
      - retry_at
      - source
      - state
      - types
      - url
      additionalProperties: true
    WebhookFailure:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: When the attempt failed.
        reason:
          type: string
          description: What went wrong. See `KnownWebhookFailureReason`.
          x-extensible-enum:
          - status
          - timeout
          - unknown_host
          - address_refused
          - connection
          - certificate
        status:
          type:
          - integer
          - 'null'
          description: The HTTP status, if the receiver answered.
      required:
      - at
      - reason
      - status
      additionalProperties: true
    WebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
          description: Oldest first.
        next:
          type:
          - string
          - 'null'
          format: uri
          description: 'Null: one page holds them all.'
      required:
      - next
      - results
      additionalProperties: true
    WebhookTest:
      type: object
      properties:
        ok:
          type: boolean
          description: Whether the receiver answered with a 2xx.
        status:
          type:
          - integer
          - 'null'
          description: The HTTP status, if the receiver answered.
        failure:
          type:
          - string
          - 'null'
          description: What went wrong, if anything. See `KnownWebhookTestFailure`.
          x-extensible-enum:
          - status
          - timeout
          - unknown_host
          - address_refused
          - connection
          - certificate
      required:
      - failure
      - ok
      - status
      additionalProperties: true
    WebhookWithSecret:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: For the routes under `/app/webhooks`.
        url:
          type: string
          description: Where its messages are posted.
        source:
          type: string
          description: '`feed` or `notifications`.'
        types:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The types of entry that it is sent; null for all.
        secret:
          type: string
          description: Shown this once. It verifies each message's `webhook-signature`.
      required:
      - id
      - secret
      - source
      - types
      - url
      additionalProperties: true
    WebhookMessage:
      type: object
      description: What a webhook is sent.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FeedEntry'
          description: Up to 100, oldest first. A test message has none.
      required:
      - results
      additionalProperties: true
    NotificationMessage:
      type: object
      description: What a webhook is sent.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notification'
          description: Oldest first.
      required:
      - results
      additionalProperties: true
    CreatedEvent:
      type: object
      description: The game was created.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`created`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: The rules in force.
        listed:
          type: boolean
          description: Whether the lobby shows it, and anyone may join.
        max_players:
          type:
          - integer
          - 'null'
          description: The most seats that it takes; null for the server's limit.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The time for a turn; null for no clock.
        bot_delay_ms:
          type: integer
          description: The pause before each move of a bot.
        advice:
          type: boolean
          description: Whether advice is given during play.
        scorers:
          type: string
          description: 'Who keeps score at a table: the `host`, or `anyone` in the
            game.'
        ready_check:
          type: boolean
          description: Whether the start waits until every seat is ready.
        open_host:
          type: boolean
          description: Whether anyone with a seat at a table may become its host.
        dice:
          type: string
          description: '`server` or `table`.'
        rules_version:
          type: integer
          description: The version of the rules.
        commitment:
          type:
          - string
          - 'null'
          description: The SHA-256 of the server's seed; null in a table game.
      required:
      - advice
      - at
      - bot_delay_ms
      - commitment
      - dice
      - listed
      - move
      - open_host
      - player
      - ready_check
      - rules
      - rules_version
      - scorers
      - seat
      - seq
      - type
      additionalProperties: true
    ConfiguredEvent:
      type: object
      description: The options changed.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`configured`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: The rules in force.
        listed:
          type: boolean
          description: Whether the lobby shows it, and anyone may join.
        max_players:
          type:
          - integer
          - 'null'
          description: The most seats that it takes; null for the server's limit.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The time for a turn; null for no clock.
        bot_delay_ms:
          type: integer
          description: The pause before each move of a bot.
        advice:
          type: boolean
          description: Whether advice is given during play.
        scorers:
          type: string
          description: 'Who keeps score at a table: the `host`, or `anyone` in the
            game.'
        ready_check:
          type: boolean
          description: Whether the start waits until every seat is ready.
        open_host:
          type: boolean
          description: Whether anyone with a seat at a table may become its host.
        unready:
          type: array
          items:
            type: integer
          description: The ids of those who must get ready again.
      required:
      - advice
      - at
      - bot_delay_ms
      - listed
      - move
      - open_host
      - player
      - ready_check
      - rules
      - scorers
      - seat
      - seq
      - type
      additionalProperties: true
    RetitledEvent:
      type: object
      description: The title changed. Read it from the game.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`retitled`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    HostChangedEvent:
      type: object
      description: 'The game has a new host: the holder of `player`, or an account
        with no seat.'
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`host_changed`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    JoinedEvent:
      type: object
      description: A player sat down.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`joined`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        bot:
          type:
          - string
          - 'null'
          description: The bot's strength; null for a person.
        ready:
          type: boolean
          description: True if the player is ready from the outset.
        open:
          type: boolean
          description: Whether another account may take the seat.
        name:
          type: string
          description: The player's current name.
      required:
      - at
      - bot
      - move
      - name
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    LeftEvent:
      type: object
      description: A player left the waiting game.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`left`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        name:
          type: string
          description: The player's current name.
      required:
      - at
      - move
      - name
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    RenamedEvent:
      type: object
      description: A player's name changed.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`renamed`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        name:
          type: string
          description: The player's current name.
      required:
      - at
      - move
      - name
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    ReorderedEvent:
      type: object
      description: A player was moved to another seat.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`reordered`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        players:
          type: array
          items:
            type: integer
          description: The players' ids, by seat.
      required:
      - at
      - move
      - player
      - players
      - seat
      - seq
      - type
      additionalProperties: true
    SeatOpenedEvent:
      type: object
      description: A seat was opened, or closed again.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`seat_opened`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        open:
          type: boolean
          description: Whether another account may take the seat.
      required:
      - at
      - move
      - open
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    SeatTakenEvent:
      type: object
      description: Another account took over an open seat.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`seat_taken`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    ReadiedEvent:
      type: object
      description: A player agreed to play.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`readied`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    LifeEnteredEvent:
      type: object
      description: A player's starting life was entered, for whoever starts the table
        game.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`life_entered`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        life:
          type: integer
          description: What the player's six dice showed.
      required:
      - at
      - life
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    SeededEvent:
      type: object
      description: An account gave its share in the dice.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`seeded`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        client_seed:
          type: string
          description: This seed alone.
      required:
      - at
      - client_seed
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    StartedEvent:
      type: object
      description: The game began.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`started`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        players:
          type: array
          items:
            type: integer
          description: The players' ids, by seat.
        lives:
          type: array
          items:
            type: integer
          description: By seat.
        first_seat:
          type: integer
          description: Who has the first turn.
        client_seed:
          type:
          - string
          - 'null'
          description: All the seeds; null in a table game.
        life_faces:
          type: array
          items:
            type: array
            items:
              type: integer
          description: With server dice, six faces a seat.
      required:
      - at
      - client_seed
      - first_seat
      - lives
      - move
      - player
      - players
      - seat
      - seq
      - type
      additionalProperties: true
    TurnStartedEvent:
      type: object
      description: A turn began.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`turn_started`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        number:
          type: integer
          description: Counts from 1.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the server plays it out; null with no clock.
      required:
      - at
      - deadline
      - move
      - number
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    RolledEvent:
      type: object
      description: The dice were thrown.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`rolled`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        faces:
          type: array
          items:
            type: integer
          description: All six dice.
        kept:
          type: array
          items:
            type: integer
          description: The positions not thrown.
      required:
      - at
      - faces
      - kept
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    BonusRolledEvent:
      type: object
      description: The bonus dice were thrown.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`bonus_rolled`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        faces:
          type: array
          items:
            type: integer
          description: All six dice.
        kept:
          type: array
          items:
            type: integer
          description: The positions not thrown.
        hits:
          type: integer
          description: The hits so far.
      required:
      - at
      - faces
      - hits
      - kept
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    StoodEvent:
      type: object
      description: A player stood on a total.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`stood`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        total:
          type: integer
          description: What the six dice showed.
        target:
          type:
          - integer
          - 'null'
          description: The seat attacked; null up to 30.
        hit_face:
          type:
          - integer
          - 'null'
          description: The face to throw for; null with no bonus.
        hits:
          type: integer
          description: Only when the whole turn was scored at once.
      required:
      - at
      - hit_face
      - move
      - player
      - seat
      - seq
      - target
      - total
      - type
      additionalProperties: true
    DamagedEvent:
      type: object
      description: A player lost life.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`damaged`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        amount:
          type: integer
          description: The life really lost.
        life:
          type: integer
          description: What is left.
        by:
          type: integer
          description: The attacker's seat, or the seat itself.
      required:
      - amount
      - at
      - by
      - life
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    ResignedEvent:
      type: object
      description: A player gave up, or was made to.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`resigned`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        reason:
          type: string
          description: '`player`, `clock`, `abandoned` or `moderator`.'
        new_target:
          type: integer
          description: Who replaces this seat as the target of a pending bonus.
      required:
      - at
      - move
      - player
      - reason
      - seat
      - seq
      - type
      additionalProperties: true
    EliminatedEvent:
      type: object
      description: A player is out.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`eliminated`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    TimedOutEvent:
      type: object
      description: A turn's clock ran out.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`timed_out`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    FinishedEvent:
      type: object
      description: One player is left.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`finished`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        winner:
          type: integer
          description: The winner's seat.
        server_seed:
          type:
          - string
          - 'null'
          description: The server's seed, now revealed; null in a table game.
      required:
      - at
      - move
      - player
      - seat
      - seq
      - server_seed
      - type
      - winner
      additionalProperties: true
    CancelledEvent:
      type: object
      description: The game ended with no winner.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`cancelled`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        reason:
          type: string
          description: '`host`, `moderator`, `expired`, `no_show` or `log_full`.'
        server_seed:
          type:
          - string
          - 'null'
          description: The server's seed, now revealed; null in a table game.
      required:
      - at
      - move
      - player
      - reason
      - seat
      - seq
      - server_seed
      - type
      additionalProperties: true
    UndoneEvent:
      type: object
      description: A move of a table game was withdrawn.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`undone`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        undoes:
          type: array
          items:
            type: integer
          description: The `seq`s withdrawn.
        restored_lives:
          type: array
          items:
            $ref: '#/components/schemas/Life'
          description: The lives given back.
        restored_turn:
          oneOf:
          - $ref: '#/components/schemas/RestoredTurn'
          - type: 'null'
          description: The turn gone back to; null if the game waits again.
      required:
      - at
      - move
      - player
      - restored_lives
      - restored_turn
      - seat
      - seq
      - type
      - undoes
      additionalProperties: true
    RematchedEvent:
      type: object
      description: The next round was created.
      properties:
        seq:
          type: integer
          description: Runs 1, 2, 3 without gaps.
        move:
          type: integer
          description: The `seq` of the first event of the same move.
        type:
          type: string
          description: '`rematched`.'
        at:
          type: string
          format: date-time
          description: When it happened.
        seat:
          type:
          - integer
          - 'null'
          description: Null where no one player is meant.
        player:
          type:
          - integer
          - 'null'
          description: A player's `id`; null where no one player is meant.
        actor:
          type:
          - integer
          - 'null'
          description: The `holder` number of whoever sent the request; 0 for an account
            with no seat; null for the server, a moderator and older events.
        game:
          type: string
          format: uuid
          description: The new game's id.
      required:
      - at
      - game
      - move
      - player
      - seat
      - seq
      - type
      additionalProperties: true
    KnownAdviceOptionAction:
      type: string
      description: Today's values of `AdviceOption.action`. A later server may send
        others.
      enum:
      - roll
      - reroll
      - stand
      x-enum-varnames:
      - ADVICE_OPTION_ACTION_ROLL
      - ADVICE_OPTION_ACTION_REROLL
      - ADVICE_OPTION_ACTION_STAND
    KnownCurrentTurnPhase:
      type: string
      description: Today's values of `CurrentTurn.phase`. A later server may send
        others.
      enum:
      - roll
      - decide
      - bonus
      x-enum-varnames:
      - CURRENT_TURN_PHASE_ROLL
      - CURRENT_TURN_PHASE_DECIDE
      - CURRENT_TURN_PHASE_BONUS
    KnownCurrentTurnActions:
      type: string
      description: Today's values of `CurrentTurn.actions`. A later server may send
        others.
      enum:
      - roll
      - reroll
      - stand
      - score
      x-enum-varnames:
      - CURRENT_TURN_ACTIONS_ROLL
      - CURRENT_TURN_ACTIONS_REROLL
      - CURRENT_TURN_ACTIONS_STAND
      - CURRENT_TURN_ACTIONS_SCORE
    KnownEventType:
      type: string
      description: Today's values of `Event.type`. A later server may send others.
      enum:
      - created
      - configured
      - retitled
      - host_changed
      - joined
      - left
      - renamed
      - reordered
      - seat_opened
      - seat_taken
      - readied
      - life_entered
      - seeded
      - started
      - turn_started
      - rolled
      - bonus_rolled
      - stood
      - damaged
      - resigned
      - eliminated
      - timed_out
      - finished
      - cancelled
      - undone
      - rematched
      x-enum-varnames:
      - EVENT_TYPE_CREATED
      - EVENT_TYPE_CONFIGURED
      - EVENT_TYPE_RETITLED
      - EVENT_TYPE_HOST_CHANGED
      - EVENT_TYPE_JOINED
      - EVENT_TYPE_LEFT
      - EVENT_TYPE_RENAMED
      - EVENT_TYPE_REORDERED
      - EVENT_TYPE_SEAT_OPENED
      - EVENT_TYPE_SEAT_TAKEN
      - EVENT_TYPE_READIED
      - EVENT_TYPE_LIFE_ENTERED
      - EVENT_TYPE_SEEDED
      - EVENT_TYPE_STARTED
      - EVENT_TYPE_TURN_STARTED
      - EVENT_TYPE_ROLLED
      - EVENT_TYPE_BONUS_ROLLED
      - EVENT_TYPE_STOOD
      - EVENT_TYPE_DAMAGED
      - EVENT_TYPE_RESIGNED
      - EVENT_TYPE_ELIMINATED
      - EVENT_TYPE_TIMED_OUT
      - EVENT_TYPE_FINISHED
      - EVENT_TYPE_CANCELLED
      - EVENT_TYPE_UNDONE
      - EVENT_TYPE_REMATCHED
    KnownEventScorers:
      type: string
      description: Today's values of `Event.scorers`. A later server may send others.
      enum:
      - host
      - anyone
      x-enum-varnames:
      - EVENT_SCORERS_HOST
      - EVENT_SCORERS_ANYONE
    KnownEventDice:
      type: string
      description: Today's values of `Event.dice`. A later server may send others.
      enum:
      - server
      - table
      x-enum-varnames:
      - EVENT_DICE_SERVER
      - EVENT_DICE_TABLE
    KnownEventBot:
      type: string
      description: Today's values of `Event.bot`. A later server may send others.
      enum:
      - easy
      - normal
      - perfect
      x-enum-varnames:
      - EVENT_BOT_EASY
      - EVENT_BOT_NORMAL
      - EVENT_BOT_PERFECT
    KnownEventReason:
      type: string
      description: Today's values of `Event.reason`. A later server may send others.
      enum:
      - player
      - clock
      - abandoned
      - moderator
      - host
      - expired
      - no_show
      - log_full
      x-enum-varnames:
      - EVENT_REASON_PLAYER
      - EVENT_REASON_CLOCK
      - EVENT_REASON_ABANDONED
      - EVENT_REASON_MODERATOR
      - EVENT_REASON_HOST
      - EVENT_REASON_EXPIRED
      - EVENT_REASON_NO_SHOW
      - EVENT_REASON_LOG_FULL
    KnownFriendStatus:
      type: string
      description: Today's values of `Friend.status`. A later server may send others.
      enum:
      - outgoing
      - incoming
      - friend
      x-enum-varnames:
      - FRIEND_STATUS_OUTGOING
      - FRIEND_STATUS_INCOMING
      - FRIEND_STATUS_FRIEND
    KnownGameStatus:
      type: string
      description: Today's values of `Game.status`. A later server may send others.
      enum:
      - waiting
      - playing
      - finished
      - cancelled
      x-enum-varnames:
      - GAME_STATUS_WAITING
      - GAME_STATUS_PLAYING
      - GAME_STATUS_FINISHED
      - GAME_STATUS_CANCELLED
    KnownGameDice:
      type: string
      description: Today's values of `Game.dice`. A later server may send others.
      enum:
      - server
      - table
      x-enum-varnames:
      - GAME_DICE_SERVER
      - GAME_DICE_TABLE
    KnownGameActions:
      type: string
      description: Today's values of `Game.actions`. A later server may send others.
      enum:
      - join
      - seed
      - ready
      - start
      - resign
      - undo
      - rematch
      - cancel
      x-enum-varnames:
      - GAME_ACTIONS_JOIN
      - GAME_ACTIONS_SEED
      - GAME_ACTIONS_READY
      - GAME_ACTIONS_START
      - GAME_ACTIONS_RESIGN
      - GAME_ACTIONS_UNDO
      - GAME_ACTIONS_REMATCH
      - GAME_ACTIONS_CANCEL
    KnownGameScorers:
      type: string
      description: Today's values of `Game.scorers`. A later server may send others.
      enum:
      - host
      - anyone
      x-enum-varnames:
      - GAME_SCORERS_HOST
      - GAME_SCORERS_ANYONE
    KnownIfStandEffect:
      type: string
      description: Today's values of `IfStand.effect`. A later server may send others.
      enum:
      - attack
      - neutral
      - self_damage
      x-enum-varnames:
      - IF_STAND_EFFECT_ATTACK
      - IF_STAND_EFFECT_NEUTRAL
      - IF_STAND_EFFECT_SELF_DAMAGE
    KnownLeagueDice:
      type: string
      description: Today's values of `League.dice`. A later server may send others.
      enum:
      - server
      - table
      x-enum-varnames:
      - LEAGUE_DICE_SERVER
      - LEAGUE_DICE_TABLE
    KnownLeagueTieBreaks:
      type: string
      description: Today's values of `League.tie_breaks`. A later server may send
        others.
      enum:
      - wins
      - head_to_head
      x-enum-varnames:
      - LEAGUE_TIE_BREAKS_WINS
      - LEAGUE_TIE_BREAKS_HEAD_TO_HEAD
    KnownLeagueRulesTargeting:
      type: string
      description: Today's values of `LeagueRules.targeting`. A later server may send
        others.
      enum:
      - next
      - choose
      x-enum-varnames:
      - LEAGUE_RULES_TARGETING_NEXT
      - LEAGUE_RULES_TARGETING_CHOOSE
    KnownNotificationType:
      type: string
      description: Today's values of `Notification.type`. A later server may send
        others.
      enum:
      - friend_request
      - friend_accepted
      - invited
      - invitation_declined
      - player_joined
      - player_left
      - matched
      - rematch_offered
      - game_ended
      - your_turn
      - deadline_near
      - round_seated
      - league_ended
      x-enum-varnames:
      - NOTIFICATION_TYPE_FRIEND_REQUEST
      - NOTIFICATION_TYPE_FRIEND_ACCEPTED
      - NOTIFICATION_TYPE_INVITED
      - NOTIFICATION_TYPE_INVITATION_DECLINED
      - NOTIFICATION_TYPE_PLAYER_JOINED
      - NOTIFICATION_TYPE_PLAYER_LEFT
      - NOTIFICATION_TYPE_MATCHED
      - NOTIFICATION_TYPE_REMATCH_OFFERED
      - NOTIFICATION_TYPE_GAME_ENDED
      - NOTIFICATION_TYPE_YOUR_TURN
      - NOTIFICATION_TYPE_DEADLINE_NEAR
      - NOTIFICATION_TYPE_ROUND_SEATED
      - NOTIFICATION_TYPE_LEAGUE_ENDED
    KnownPlayerBot:
      type: string
      description: Today's values of `Player.bot`. A later server may send others.
      enum:
      - easy
      - normal
      - perfect
      x-enum-varnames:
      - PLAYER_BOT_EASY
      - PLAYER_BOT_NORMAL
      - PLAYER_BOT_PERFECT
    KnownProblemCode:
      type: string
      description: Today's values of `Problem.code`. A later server may send others.
      enum:
      - account_not_found
      - adjustment_not_found
      - advice_off
      - already_a_member
      - already_out
      - already_seated
      - already_seeded
      - already_started
      - app_suspended
      - bad_request
      - banned
      - blocked
      - body_too_large
      - body_too_slow
      - cannot_befriend
      - cannot_block
      - cannot_host
      - cannot_invite
      - chaining_needs_hit_faces
      - code_not_found
      - correction_conflicts
      - cursor_expired
      - database_unavailable
      - faces_required
      - free_games_off
      - friend_not_found
      - game_full
      - game_not_found
      - game_over
      - host_only
      - idempotency_key_reused
      - insufficient_scope
      - invalid
      - invalid_credentials
      - invalid_export
      - invalid_link
      - invalid_token
      - invitation_not_found
      - keep_adds_nothing
      - keep_leaves_nothing
      - key_needed
      - league_ended
      - league_full
      - league_game
      - league_not_found
      - listing_locked
      - lives_required
      - log_full
      - malformed_json
      - member_claimed
      - member_has_played
      - member_not_claimed
      - member_not_found
      - method_not_allowed
      - name_locked
      - next_season_exists
      - no_bonus_throw
      - no_such_seat
      - not_a_member
      - not_a_player
      - not_authenticated
      - not_found
      - not_friends
      - not_listed
      - not_ready
      - not_your_move
      - not_your_player
      - not_your_turn
      - nothing_to_undo
      - options_fixed
      - organiser_only
      - others_seated
      - overloaded
      - player_not_found
      - precondition_failed
      - rate_limited
      - rematch_exists
      - request_declined
      - result_locked
      - results_missing
      - round_has_results
      - round_not_found
      - rounds_open
      - seat_not_open
      - seating_outdated
      - seats_fixed
      - seed_not_revealed
      - seek_matched
      - seek_not_found
      - server_dice_only
      - server_error
      - stale_turn
      - stale_version
      - table_dice_only
      - table_not_found
      - target_is_self
      - target_not_next
      - target_out
      - target_required
      - target_unknown
      - tie_at_cut
      - token_needed
      - too_far_back
      - too_few_members
      - too_few_players
      - too_large_to_analyse
      - too_many_adjustments
      - too_many_blocks
      - too_many_bots
      - too_many_friends
      - too_many_hits
      - too_many_rounds
      - too_many_seated
      - too_many_seeds
      - too_many_seeks
      - too_many_subscriptions
      - too_many_webhooks
      - turn_not_found
      - unclear_column
      - unreadable_list
      - unsupported_format
      - user_needed
      - user_not_found
      - username_taken
      - version_not_reached
      - wrong_face_count
      - wrong_life_count
      - wrong_phase
      x-enum-varnames:
      - PROBLEM_CODE_ACCOUNT_NOT_FOUND
      - PROBLEM_CODE_ADJUSTMENT_NOT_FOUND
      - PROBLEM_CODE_ADVICE_OFF
      - PROBLEM_CODE_ALREADY_A_MEMBER
      - PROBLEM_CODE_ALREADY_OUT
      - PROBLEM_CODE_ALREADY_SEATED
      - PROBLEM_CODE_ALREADY_SEEDED
      - PROBLEM_CODE_ALREADY_STARTED
      - PROBLEM_CODE_APP_SUSPENDED
      - PROBLEM_CODE_BAD_REQUEST
      - PROBLEM_CODE_BANNED
      - PROBLEM_CODE_BLOCKED
      - PROBLEM_CODE_BODY_TOO_LARGE
      - PROBLEM_CODE_BODY_TOO_SLOW
      - PROBLEM_CODE_CANNOT_BEFRIEND
      - PROBLEM_CODE_CANNOT_BLOCK
      - PROBLEM_CODE_CANNOT_HOST
      - PROBLEM_CODE_CANNOT_INVITE
      - PROBLEM_CODE_CHAINING_NEEDS_HIT_FACES
      - PROBLEM_CODE_CODE_NOT_FOUND
      - PROBLEM_CODE_CORRECTION_CONFLICTS
      - PROBLEM_CODE_CURSOR_EXPIRED
      - PROBLEM_CODE_DATABASE_UNAVAILABLE
      - PROBLEM_CODE_FACES_REQUIRED
      - PROBLEM_CODE_FREE_GAMES_OFF
      - PROBLEM_CODE_FRIEND_NOT_FOUND
      - PROBLEM_CODE_GAME_FULL
      - PROBLEM_CODE_GAME_NOT_FOUND
      - PROBLEM_CODE_GAME_OVER
      - PROBLEM_CODE_HOST_ONLY
      - PROBLEM_CODE_IDEMPOTENCY_KEY_REUSED
      - PROBLEM_CODE_INSUFFICIENT_SCOPE
      - PROBLEM_CODE_INVALID
      - PROBLEM_CODE_INVALID_CREDENTIALS
      - PROBLEM_CODE_INVALID_EXPORT
      - PROBLEM_CODE_INVALID_LINK
      - PROBLEM_CODE_INVALID_TOKEN
      - PROBLEM_CODE_INVITATION_NOT_FOUND
      - PROBLEM_CODE_KEEP_ADDS_NOTHING
      - PROBLEM_CODE_KEEP_LEAVES_NOTHING
      - PROBLEM_CODE_KEY_NEEDED
      - PROBLEM_CODE_LEAGUE_ENDED
      - PROBLEM_CODE_LEAGUE_FULL
      - PROBLEM_CODE_LEAGUE_GAME
      - PROBLEM_CODE_LEAGUE_NOT_FOUND
      - PROBLEM_CODE_LISTING_LOCKED
      - PROBLEM_CODE_LIVES_REQUIRED
      - PROBLEM_CODE_LOG_FULL
      - PROBLEM_CODE_MALFORMED_JSON
      - PROBLEM_CODE_MEMBER_CLAIMED
      - PROBLEM_CODE_MEMBER_HAS_PLAYED
      - PROBLEM_CODE_MEMBER_NOT_CLAIMED
      - PROBLEM_CODE_MEMBER_NOT_FOUND
      - PROBLEM_CODE_METHOD_NOT_ALLOWED
      - PROBLEM_CODE_NAME_LOCKED
      - PROBLEM_CODE_NEXT_SEASON_EXISTS
      - PROBLEM_CODE_NO_BONUS_THROW
      - PROBLEM_CODE_NO_SUCH_SEAT
      - PROBLEM_CODE_NOT_A_MEMBER
      - PROBLEM_CODE_NOT_A_PLAYER
      - PROBLEM_CODE_NOT_AUTHENTICATED
      - PROBLEM_CODE_NOT_FOUND
      - PROBLEM_CODE_NOT_FRIENDS
      - PROBLEM_CODE_NOT_LISTED
      - PROBLEM_CODE_NOT_READY
      - PROBLEM_CODE_NOT_YOUR_MOVE
      - PROBLEM_CODE_NOT_YOUR_PLAYER
      - PROBLEM_CODE_NOT_YOUR_TURN
      - PROBLEM_CODE_NOTHING_TO_UNDO
      - PROBLEM_CODE_OPTIONS_FIXED
      - PROBLEM_CODE_ORGANISER_ONLY
      - PROBLEM_CODE_OTHERS_SEATED
      - PROBLEM_CODE_OVERLOADED
      - PROBLEM_CODE_PLAYER_NOT_FOUND
      - PROBLEM_CODE_PRECONDITION_FAILED
      - PROBLEM_CODE_RATE_LIMITED
      - PROBLEM_CODE_REMATCH_EXISTS
      - PROBLEM_CODE_REQUEST_DECLINED
      - PROBLEM_CODE_RESULT_LOCKED
      - PROBLEM_CODE_RESULTS_MISSING
      - PROBLEM_CODE_ROUND_HAS_RESULTS
      - PROBLEM_CODE_ROUND_NOT_FOUND
      - PROBLEM_CODE_ROUNDS_OPEN
      - PROBLEM_CODE_SEAT_NOT_OPEN
      - PROBLEM_CODE_SEATING_OUTDATED
      - PROBLEM_CODE_SEATS_FIXED
      - PROBLEM_CODE_SEED_NOT_REVEALED
      - PROBLEM_CODE_SEEK_MATCHED
      - PROBLEM_CODE_SEEK_NOT_FOUND
      - PROBLEM_CODE_SERVER_DICE_ONLY
      - PROBLEM_CODE_SERVER_ERROR
      - PROBLEM_CODE_STALE_TURN
      - PROBLEM_CODE_STALE_VERSION
      - PROBLEM_CODE_TABLE_DICE_ONLY
      - PROBLEM_CODE_TABLE_NOT_FOUND
      - PROBLEM_CODE_TARGET_IS_SELF
      - PROBLEM_CODE_TARGET_NOT_NEXT
      - PROBLEM_CODE_TARGET_OUT
      - PROBLEM_CODE_TARGET_REQUIRED
      - PROBLEM_CODE_TARGET_UNKNOWN
      - PROBLEM_CODE_TIE_AT_CUT
      - PROBLEM_CODE_TOKEN_NEEDED
      - PROBLEM_CODE_TOO_FAR_BACK
      - PROBLEM_CODE_TOO_FEW_MEMBERS
      - PROBLEM_CODE_TOO_FEW_PLAYERS
      - PROBLEM_CODE_TOO_LARGE_TO_ANALYSE
      - PROBLEM_CODE_TOO_MANY_ADJUSTMENTS
      - PROBLEM_CODE_TOO_MANY_BLOCKS
      - PROBLEM_CODE_TOO_MANY_BOTS
      - PROBLEM_CODE_TOO_MANY_FRIENDS
      - PROBLEM_CODE_TOO_MANY_HITS
      - PROBLEM_CODE_TOO_MANY_ROUNDS
      - PROBLEM_CODE_TOO_MANY_SEATED
      - PROBLEM_CODE_TOO_MANY_SEEDS
      - PROBLEM_CODE_TOO_MANY_SEEKS
      - PROBLEM_CODE_TOO_MANY_SUBSCRIPTIONS
      - PROBLEM_CODE_TOO_MANY_WEBHOOKS
      - PROBLEM_CODE_TURN_NOT_FOUND
      - PROBLEM_CODE_UNCLEAR_COLUMN
      - PROBLEM_CODE_UNREADABLE_LIST
      - PROBLEM_CODE_UNSUPPORTED_FORMAT
      - PROBLEM_CODE_USER_NEEDED
      - PROBLEM_CODE_USER_NOT_FOUND
      - PROBLEM_CODE_USERNAME_TAKEN
      - PROBLEM_CODE_VERSION_NOT_REACHED
      - PROBLEM_CODE_WRONG_FACE_COUNT
      - PROBLEM_CODE_WRONG_LIFE_COUNT
      - PROBLEM_CODE_WRONG_PHASE
    KnownRestoredTurnPhase:
      type: string
      description: Today's values of `RestoredTurn.phase`. A later server may send
        others.
      enum:
      - roll
      - decide
      - bonus
      x-enum-varnames:
      - RESTORED_TURN_PHASE_ROLL
      - RESTORED_TURN_PHASE_DECIDE
      - RESTORED_TURN_PHASE_BONUS
    KnownRoundTableStatus:
      type: string
      description: Today's values of `RoundTable.status`. A later server may send
        others.
      enum:
      - waiting
      - playing
      - finished
      - cancelled
      x-enum-varnames:
      - ROUND_TABLE_STATUS_WAITING
      - ROUND_TABLE_STATUS_PLAYING
      - ROUND_TABLE_STATUS_FINISHED
      - ROUND_TABLE_STATUS_CANCELLED
    KnownRoundTableDecidedBy:
      type: string
      description: Today's values of `RoundTable.decided_by`. A later server may send
        others.
      enum:
      - game
      - organiser
      x-enum-varnames:
      - ROUND_TABLE_DECIDED_BY_GAME
      - ROUND_TABLE_DECIDED_BY_ORGANISER
    KnownRulesTargeting:
      type: string
      description: Today's values of `Rules.targeting`. A later server may send others.
      enum:
      - next
      - choose
      x-enum-varnames:
      - RULES_TARGETING_NEXT
      - RULES_TARGETING_CHOOSE
    KnownSeekStatus:
      type: string
      description: Today's values of `Seek.status`. A later server may send others.
      enum:
      - waiting
      - matched
      - cancelled
      - expired
      x-enum-varnames:
      - SEEK_STATUS_WAITING
      - SEEK_STATUS_MATCHED
      - SEEK_STATUS_CANCELLED
      - SEEK_STATUS_EXPIRED
    KnownWebhookState:
      type: string
      description: Today's values of `Webhook.state`. A later server may send others.
      enum:
      - active
      - retrying
      - paused
      x-enum-varnames:
      - WEBHOOK_STATE_ACTIVE
      - WEBHOOK_STATE_RETRYING
      - WEBHOOK_STATE_PAUSED
    KnownWebhookFailureReason:
      type: string
      description: Today's values of `WebhookFailure.reason`. A later server may send
        others.
      enum:
      - status
      - timeout
      - unknown_host
      - address_refused
      - connection
      - certificate
      x-enum-varnames:
      - WEBHOOK_FAILURE_REASON_STATUS
      - WEBHOOK_FAILURE_REASON_TIMEOUT
      - WEBHOOK_FAILURE_REASON_UNKNOWN_HOST
      - WEBHOOK_FAILURE_REASON_ADDRESS_REFUSED
      - WEBHOOK_FAILURE_REASON_CONNECTION
      - WEBHOOK_FAILURE_REASON_CERTIFICATE
    KnownWebhookTestFailure:
      type: string
      description: Today's values of `WebhookTest.failure`. A later server may send
        others.
      enum:
      - status
      - timeout
      - unknown_host
      - address_refused
      - connection
      - certificate
      x-enum-varnames:
      - WEBHOOK_TEST_FAILURE_STATUS
      - WEBHOOK_TEST_FAILURE_TIMEOUT
      - WEBHOOK_TEST_FAILURE_UNKNOWN_HOST
      - WEBHOOK_TEST_FAILURE_ADDRESS_REFUSED
      - WEBHOOK_TEST_FAILURE_CONNECTION
      - WEBHOOK_TEST_FAILURE_CERTIFICATE
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: 'A token from `createAccount`, an app''s key, or a token with scopes
        from OAuth 2: see `/.well-known/oauth-authorization-server`. Each operation''s
        `x-scope` names the scope that it needs; `full` means that no scope allows
        it.'
  parameters:
    Accept-Language:
      in: header
      name: Accept-Language
      schema:
        type: string
      description: '`en` (default) or `es`: the language of errors and score sheets.'
    SpynUser:
      in: header
      name: Spyn-User
      schema:
        type: string
        pattern: ^[A-Za-z0-9_.:@-]{1,200}$
      description: 'With an app''s key: the `ref` of the user to act as.'
  headers:
    X-Request-ID:
      description: Finds this request in the server's log.
      required: false
      schema:
        type: string
    Retry-After:
      description: The seconds to wait before sending the request again.
      required: true
      schema:
        type: integer
    WWW-Authenticate:
      description: '`Bearer`.'
      required: true
      schema:
        type: string
    ETag:
      description: Changes whenever the answer would. Send it as `If-None-Match`.
      required: true
      schema:
        type: string
    RateLimit:
      description: 'What is left of a limit, and for how long: `"moves";r=1199;t=60`.'
      required: false
      schema:
        type: string
    RateLimit-Policy:
      description: 'The limit, and its window in seconds: `"moves";q=1200;w=60`.'
      required: false
      schema:
        type: string
    Content-Disposition:
      description: '`attachment`, with a name for the file.'
      required: true
      schema:
        type: string
  examples:
    invalid_token:
      summary: A revoked token
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: invalid_token
        detail: 'This token is unknown or revoked. Send Authorization: Bearer <token>,
          with a token from POST /api/v1/accounts.'
        errors: {}
    user_not_found:
      summary: An unknown ref
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: user_not_found
        detail: This app has no such user. PUT /api/v1/app/users/{ref} makes one.
        errors: {}
    not_authenticated:
      summary: No token
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: not_authenticated
        detail: 'Send the header Authorization: Bearer <token>. POST /api/v1/accounts
          gives you a token.'
        errors: {}
    game_not_found:
      summary: An unknown id
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: game_not_found
        detail: No game has this id. Check it, or join by the game's code.
        errors: {}
    not_a_player:
      summary: A stranger acts
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_a_player
        detail: You have no part in this game. Join it by its code first.
        errors: {}
    host_only:
      summary: A guest starts
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: host_only
        detail: Only the host can do this. Ask whoever created the game.
        errors: {}
    idempotency_key_reused:
      summary: A key used twice
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: idempotency_key_reused
        detail: This Idempotency-Key was used for another request. Send a new key
          with each one.
        errors: {}
    invalid:
      summary: Nothing kept
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalid
        detail: 'Correct the request and send it again. keep: Keep at least one die,
          or stand.'
        errors:
          keep:
          - Keep at least one die, or stand.
    stale_version:
      summary: The game has moved on
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: stale_version
        detail: The game has moved on to version 11. Read it again before you act.
        errors: {}
    game_over:
      summary: Too late for advice
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_over
        detail: This game is over. Ask for a rematch to play again.
        errors: {}
    unclear_column:
      summary: No header
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: unclear_column
        detail: It is unclear which column of line 1 holds the name. Head the column
          Name or Nombre, put one name on each line, and put a name that has a comma
          in quotes.
        errors: {}
    result_locked:
      summary: A closed round
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: result_locked
        detail: This round is closed. Its organiser can reopen it.
        errors: {}
    tie_at_cut:
      summary: Two are level
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: tie_at_cut
        detail: Members are level for the last seat of the final. Choose its members,
          or change top.
        errors:
          top:
          - Members are level for the last seat of the final. Choose its members,
            or change top.
        members:
        - 1
        - 3
    seek_matched:
      summary: Too late
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: seek_matched
        detail: This seek has its match already. Read it to find the game.
        errors: {}
    account_not_found:
      summary: A private profile
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: account_not_found
        detail: No account has this id, or its profile is private.
        errors: {}
  links:
    start:
      operationId: start
      description: Start the game, as its host or a scorer.
      parameters:
        id: $response.body#/game/id
    joinGame:
      operationId: joinGame
      description: Take a seat in a waiting game, take over an open one, or watch.
    addPlayer:
      operationId: addPlayer
      description: Add a player whom you hold, or a bot, to a waiting game.
      parameters:
        id: $response.body#/game/id
    configureGame:
      operationId: configureGame
      description: Change the options of a waiting game.
      parameters:
        id: $response.body#/game/id
    seed:
      operationId: seed
      description: Add your client seed to a waiting game, if you gave none on joining.
      parameters:
        id: $response.body#/game/id
    getGame:
      operationId: getGame
      description: Read a game.
      parameters:
        id: $response.body#/game/id
    updatePlayer:
      operationId: updatePlayer
      description: Rename a player, move them, or open their seat.
      parameters:
        id: $response.body#/game/id
        player: $response.body#/game/players/0/id
    removePlayer:
      operationId: removePlayer
      description: Take a player out of a waiting game.
      parameters:
        id: $response.body#/game/id
        player: $response.body#/game/players/0/id
    cancel:
      operationId: cancel
      description: Cancel the game, as its host or with the key of the host's app.
      parameters:
        id: $response.body#/game/id
    streamEvents:
      operationId: streamEvents
      description: Follow a game's events as they happen, with EventSource or curl
        -N.
      parameters:
        id: $response.body#/game/id
    reportGame:
      operationId: reportGame
      description: Report a game, or one of its players, to the moderators.
      parameters:
        id: $response.body#/game/id
    listEvents:
      operationId: listEvents
      description: Read a game's events with a seq above after, oldest first.
      parameters:
        id: $response.body#/game/id
    listTurns:
      operationId: listTurns
      description: Read a game's ended turns, oldest first.
      parameters:
        id: $response.body#/game/id
    getSheet:
      operationId: getSheet
      description: Get a game's score sheet to print.
      parameters:
        id: $response.body#/game/id
    getSheetCsv:
      operationId: getSheetCsv
      description: Get a game's score sheet for a spreadsheet.
      parameters:
        id: $response.body#/game/id
    roll:
      operationId: roll
      description: Make the turn's first throw, or a bonus throw.
      parameters:
        id: $response.body#/game/id
    score:
      operationId: score
      description: Enter a whole turn at once, by its total.
      parameters:
        id: $response.body#/game/id
    undo:
      operationId: undo
      description: Withdraw the last move of a table game.
      parameters:
        id: $response.body#/game/id
    resign:
      operationId: resign
      description: Give up a seat, in or out of turn.
      parameters:
        id: $response.body#/game/id
    reroll:
      operationId: reroll
      description: Keep at least one more die and throw the rest again.
      parameters:
        id: $response.body#/game/id
    stand:
      operationId: stand
      description: Stand on the total.
      parameters:
        id: $response.body#/game/id
    getAdvice:
      operationId: getAdvice
      description: Get each choice of the player in turn with its chance of winning,
        best first.
      parameters:
        id: $response.body#/game/id
    correctTurn:
      operationId: correctTurn
      description: Mend an ended turn of a table game.
      parameters:
        id: $response.body#/game/id
        number: '1'
    rematch:
      operationId: rematch
      description: Get the next round of a finished game.
      parameters:
        id: $response.body#/game/id
    getAnalysis:
      operationId: getAnalysis
      description: Review a finished game.
      parameters:
        id: $response.body#/game/id
    exportGame:
      operationId: exportGame
      description: Get a game in any status as one document, to keep, verify or import.
      parameters:
        id: $response.body#/game/id
    findGame:
      operationId: findGame
      description: Find the latest round that isn't cancelled, by the code of any
        round.
    releaseSeat:
      operationId: releaseSeat
      description: Give a seat at a table back to the host, open.
      parameters:
        id: $response.body#/game/id
        player: $response.body#/game/players/0/id
    leaveGame:
      operationId: leaveGame
      description: Stop watching, or give up your seats in a waiting game.
      parameters:
        id: $response.body#/game/id
    handOver:
      operationId: handOver
      description: Make another player's holder the host, or take over hosting a table.
      parameters:
        id: $response.body#/game/id
    ready:
      operationId: ready
      description: Agree to play, for all your seats.
      parameters:
        id: $response.body#/game/id
    sendEmote:
      operationId: sendEmote
      description: Say a set phrase from your seat, until ten minutes after the end.
      parameters:
        id: $response.body#/game/id
    inviteFriend:
      operationId: inviteFriend
      description: Invite a friend to a waiting game.
      parameters:
        id: $response.body#/game/id
    getPresence:
      operationId: getPresence
      description: See which players are online, in a game that you sit in or that
        has just ended.
      parameters:
        id: $response.body#/game/id
  responses:
    Any400:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid:
              $ref: '#/components/examples/invalid'
      description: |-
        - `bad_request`: The request can't be read as HTTP for this server.
        - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
      x-codes:
      - bad_request
      - invalid
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
    Any403:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: |-
        - `app_suspended`: The app that the caller is, or belongs to, is suspended.
        - `banned`: The account is banned.
        - `insufficient_scope`: The token's scopes lack this operation's `x-scope`.
        - `key_needed`: `Spyn-User` needs an app's key, and `/app` needs the key alone.
      x-codes:
      - app_suspended
      - banned
      - insufficient_scope
      - key_needed
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
    Any404:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            user_not_found:
              $ref: '#/components/examples/user_not_found'
      description: |-
        - `not_found`: There is no such route or object.
        - `user_not_found`: The app has no user with this `ref`.
      x-codes:
      - not_found
      - user_not_found
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
    Any408:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: '- `body_too_slow`: The body took too long to arrive.'
      x-codes:
      - body_too_slow
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
    Any413:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: '- `body_too_large`: The body is over the limit.'
      x-codes:
      - body_too_large
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
    Any429:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: '- `rate_limited`: Too many requests; wait for `Retry-After` seconds.'
      x-codes:
      - rate_limited
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    Any500:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: '- `server_error`: A fault in the server.'
      x-codes:
      - server_error
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
    Any503:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: |-
        - `database_unavailable`: The database is away; retry after `Retry-After` seconds.
        - `overloaded`: The server is too busy; retry after `Retry-After` seconds.
      x-codes:
      - database_unavailable
      - overloaded
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
    Any401:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_token:
              $ref: '#/components/examples/invalid_token'
      description: '- `invalid_token`: The token is unknown or revoked.'
      x-codes:
      - invalid_token
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        WWW-Authenticate:
          $ref: '#/components/headers/WWW-Authenticate'
tags:
- name: Accounts
  description: Get a token; add a username and password to use the account on other
    devices.
- name: Games
  description: Create, find, read and end games, and play again.
- name: Lobby
  description: Seats, options and seeds, which change while a game waits; then the
    start.
- name: Play
  description: The moves. `turn.actions` and the game's `actions` name those that
    are legal now.
- name: Watching
  description: Follow a game, with or without a token, by stream or by long poll.
- name: Strategy
  description: The chance of winning with each choice, during a game and after it.
- name: Records
  description: Ended turns, score sheets, and whole games as files.
- name: Apps
  description: 'For a backend with users of its own: act as each of them with one
    key.'
- name: Feed
  description: What happens in all your games, by long poll, stream or webhook.
- name: Friends
  description: Friends, invitations to games, and who is online.
- name: Notifications
  description: What you should be told, by long poll, webhook or Web Push.
- name: Ratings
  description: Quick match, profiles and the leaderboard.
- name: Leagues
  description: Members, rounds of tables, and standings by place.
webhooks:
  feedEntries:
    post:
      operationId: receiveFeedEntries
      summary: Entries of your app's feed
      description: Spyn sends this to the URL given to `createWebhook`.
      tags:
      - Feed
      parameters:
      - in: header
        name: webhook-id
        required: true
        description: The same for each attempt at one message.
        schema:
          type: string
      - in: header
        name: webhook-timestamp
        required: true
        description: The time of this attempt, in Unix seconds.
        schema:
          type: string
      - in: header
        name: webhook-signature
        required: true
        description: '`v1,` and an HMAC by the webhook''s `secret`, as in Standard
          Webhooks. For a day after `renewWebhookSecret` there are several, with spaces
          between.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookMessage'
      responses:
        '200':
          description: Any 2xx moves the webhook on. Others are tried again.
        '410':
          description: Pauses the webhook.
  notifications:
    post:
      operationId: receiveNotifications
      summary: Notifications of your app's users
      description: Spyn sends this to a webhook whose `source` is `notifications`.
      tags:
      - Notifications
      parameters:
      - in: header
        name: webhook-id
        required: true
        description: The same for each attempt at one message.
        schema:
          type: string
      - in: header
        name: webhook-timestamp
        required: true
        description: The time of this attempt, in Unix seconds.
        schema:
          type: string
      - in: header
        name: webhook-signature
        required: true
        description: '`v1,` and an HMAC by the webhook''s `secret`, as in Standard
          Webhooks. For a day after `renewWebhookSecret` there are several, with spaces
          between.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NotificationMessage'
      responses:
        '200':
          description: Any 2xx moves the webhook on. Others are tried again.
        '410':
          description: Pauses the webhook.

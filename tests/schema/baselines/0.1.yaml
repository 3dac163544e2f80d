openapi: 3.1.0
info:
  title: Spyn Dice API
  version: '1'
  description: |
    Play Spyn Dice online with provably fair dice, or keep score for real ones. Roll six dice, keep some
    and roll the rest: above 30 your rival loses the difference, and below 30 you do. The last one alive
    wins. Spyn Dice is a game by DICING.APP; this server is independent of it.

    ### A first game

    1. `createAccount` gives you a token.
    2. `createGame` with `{"players": [{"name": "Ana"}, {"bot": "normal"}]}`, then `start`.
    3. In your turn: `roll`, `reroll` if you like, and `stand`. Each answers with the game and the
       events that it added. `turn.actions` names the legal moves, so a client needs no rules.
    4. `streamEvents`, or `listEvents` with `wait`, tells you when others move.

    ### Tokens

    Send `Authorization: Bearer <token>`. A token lasts until it is revoked. Anyone who knows a game's
    id may read and watch it without one, but a bad token is always refused.

    ### Retries

    Send a new `Idempotency-Key` with each change, and the same one when you retry it. For 24 hours a
    repeat gets the first answer and rolls nothing. Send the game's `version` as `expected_version`, and
    the change is refused if the game has moved on.

    ### Errors

    An error is an RFC 9457 problem document. Branch on its `code`; show its `detail`, which is in
    English or Spanish by `Accept-Language`. Each response here lists its codes, in prose and in
    `x-codes`. A refused request changes nothing. An unknown field in a body is an error.

    ### Rate limits

    Changes, advice and records are limited by account or by address, at rates that the operator sets.
    After a 429 or a 503, wait for `Retry-After` seconds and send the same request again.

    ### What may change

    Nothing in version 1 is renamed or removed. Fields, event types, actions and error codes will be
    added, so answers are open objects and their sets are strings: skip what you don't know.
paths:
  /api/v1/games:
    get:
      operationId: listGames
      description: |-
        List the listed games and your own, newest first.

        The lobby is `?listed=true&status=waiting`. A bot waits for its turn with
        `?my_turn=true&wait=25`.
      summary: List the listed games and your own, newest first
      parameters:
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
        description: Only games that you host or sit in.
      - in: query
        name: my_turn
        schema:
          type: boolean
        description: Only games in which a seat of yours is in turn.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - cancelled
          type: string
          minLength: 1
        description: Only games in this status.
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
                    - id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: null
                      status: waiting
                      version: 4
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: false
                      actions:
                      - join
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                      turn: null
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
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
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateGameRequest'
            examples:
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
              AgainstABot:
                summary: Against a bot
                value:
                  players:
                  - name: Ana
                  - bot: normal
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              examples:
                AnOnlineGame:
                  summary: An online game
                  value:
                    game:
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: waiting
                      version: 2
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - seed
                      - cancel
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      turn: null
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:15:14Z'
                      seat: null
                      player: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: true
                      max_players: 4
                      bot_delay_ms: 600
                      advice: true
                      dice: server
                      rules_version: 1
                      commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:15:14Z'
                      seat: 0
                      player: 1
                      bot: null
                      name: Ana
                AtTheTable:
                  summary: At the table
                  value:
                    game:
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: waiting
                      version: 3
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - start
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:02Z'
                      seat: null
                      player: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      dice: table
                      rules_version: 1
                      commitment: null
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:02Z'
                      seat: 0
                      player: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:02Z'
                      seat: 1
                      player: 2
                      bot: null
                      name: Eva
                AgainstABot:
                  summary: Against a bot
                  value:
                    game:
                      id: 3ca222f2-cf84-44b2-b95b-34163d06f0d9
                      code: FFYEA7
                      status: waiting
                      version: 3
                      dice: server
                      created_at: '2026-01-31T20:16:32Z'
                      host: true
                      actions:
                      - seed
                      - start
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Bot (normal)
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: normal
                        holder: null
                        mine: false
                      turn: null
                      winner: null
                      fairness:
                        commitment: 85caa6a9c22048b2a1448da09bad1c23af4da303245cd8993456b54ca1f98b65
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:32Z'
                      seat: null
                      player: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      dice: server
                      rules_version: 1
                      commitment: 85caa6a9c22048b2a1448da09bad1c23af4da303245cd8993456b54ca1f98b65
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:32Z'
                      seat: 0
                      player: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:32Z'
                      seat: 1
                      player: 2
                      bot: normal
                      name: Bot (normal)
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          - chaining_needs_hit_faces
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
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `banned`: The account is banned.
          x-codes:
          - name_locked
          - banned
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
  /api/v1/games/join:
    post:
      operationId: joinGame
      description: |-
        Take a seat in a waiting game.

        `name` defaults to your account's. Joining again with no `name` adds no seat.
      summary: Take a seat in a waiting game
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
                  code: KXTGCN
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: waiting
                      version: 5
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: false
                      actions:
                      - seed
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: false
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: true
                      turn: null
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 5
                      move: 5
                      type: joined
                      at: '2026-01-31T20:15:24Z'
                      seat: 1
                      player: 2
                      bot: null
                      name: Íñigo
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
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
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `not_listed`: An unlisted game is joined by its code.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - not_listed
          - name_locked
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `code_not_found`: No game has this code.
          x-codes:
          - game_not_found
          - code_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `already_started`: The game is in play and can't be joined.
            - `game_full`: No seat is free.
            - `already_seeded`: The account has given its client seed.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `too_many_seeds`: The game has as many client seeds as it takes.
          x-codes:
          - stale_version
          - game_over
          - already_started
          - game_full
          - already_seeded
          - log_full
          - too_many_seeds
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: playing
                      version: 10
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - resign
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 19
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: 13
                        starting_life: 13
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                      turn:
                        number: 1
                        seat: 0
                        phase: decide
                        faces:
                        - 5
                        - 5
                        - 1
                        - 5
                        - 1
                        - 4
                        kept: []
                        total: 21
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - reroll
                        - stand
                        if_stand:
                          effect: self_damage
                          amount: 9
                        deadline: '2026-01-31T20:17:32Z'
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 10
                      move: 10
                      type: rolled
                      at: '2026-01-31T20:15:34Z'
                      seat: 0
                      player: 1
                      faces:
                      - 5
                      - 5
                      - 1
                      - 5
                      - 1
                      - 4
                      kept: []
                RealDice:
                  summary: Real dice
                  value:
                    game:
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: playing
                      version: 7
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 19
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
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
                      at: '2026-01-31T20:16:08Z'
                      seat: 0
                      player: 1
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `table_dice_only`: Faces, lives, `score` and `undo` need a table game.
            - `faces_required`: A throw in a table game needs `faces`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          - table_dice_only
          - faces_required
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `stale_turn`: The game is not in `expected_turn`.
            - `not_your_turn`: Another seat is in turn.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `wrong_face_count`: `faces` doesn't have one face for each die thrown.
            - `too_many_hits`: The bonus throws can't have given this many hits.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - stale_turn
          - not_your_turn
          - wrong_phase
          - wrong_face_count
          - too_many_hits
          - log_full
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                  - 1
                  - 3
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: playing
                      version: 11
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - resign
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 19
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: 13
                        starting_life: 13
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                      turn:
                        number: 1
                        seat: 0
                        phase: decide
                        faces:
                        - 5
                        - 5
                        - 2
                        - 5
                        - 6
                        - 6
                        kept:
                        - 0
                        - 1
                        - 3
                        total: 29
                        hit_face: null
                        hits: 0
                        target: null
                        targets: []
                        actions:
                        - reroll
                        - stand
                        if_stand:
                          effect: self_damage
                          amount: 1
                        deadline: '2026-01-31T20:17:32Z'
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 11
                      move: 11
                      type: rolled
                      at: '2026-01-31T20:15:42Z'
                      seat: 0
                      player: 1
                      faces:
                      - 5
                      - 5
                      - 2
                      - 5
                      - 6
                      - 6
                      kept:
                      - 0
                      - 1
                      - 3
                RealDice:
                  summary: Real dice
                  value:
                    game:
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: playing
                      version: 8
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 19
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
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
                      at: '2026-01-31T20:16:10Z'
                      seat: 0
                      player: 1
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `table_dice_only`: Faces, lives, `score` and `undo` need a table game.
            - `faces_required`: A throw in a table game needs `faces`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          - table_dice_only
          - faces_required
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `stale_turn`: The game is not in `expected_turn`.
            - `not_your_turn`: Another seat is in turn.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `keep_adds_nothing`: `keep` names only dice that are kept already.
            - `keep_leaves_nothing`: `keep` would leave no die to throw.
            - `wrong_face_count`: `faces` doesn't have one face for each die thrown.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - stale_turn
          - not_your_turn
          - wrong_phase
          - keep_adds_nothing
          - keep_leaves_nothing
          - wrong_face_count
          - log_full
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: playing
                      version: 14
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - resign
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 18
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: 13
                        starting_life: 13
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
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
                        deadline: '2026-01-31T20:17:48Z'
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 12
                      move: 12
                      type: stood
                      at: '2026-01-31T20:15:48Z'
                      seat: 0
                      player: 1
                      total: 29
                      target: null
                      hit_face: null
                    - seq: 13
                      move: 12
                      type: damaged
                      at: '2026-01-31T20:15:48Z'
                      seat: 0
                      player: 1
                      amount: 1
                      life: 18
                      by: 0
                    - seq: 14
                      move: 12
                      type: turn_started
                      at: '2026-01-31T20:15:48Z'
                      seat: 1
                      player: 2
                      number: 2
                      deadline: '2026-01-31T20:17:48Z'
                OnlyInThisTurn:
                  summary: Only in this turn
                  value:
                    game:
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: playing
                      version: 11
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 16
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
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
                      at: '2026-01-31T20:16:12Z'
                      seat: 0
                      player: 1
                      total: 33
                      target: 1
                      hit_face: null
                    - seq: 10
                      move: 9
                      type: damaged
                      at: '2026-01-31T20:16:12Z'
                      seat: 1
                      player: 2
                      amount: 3
                      life: 16
                      by: 0
                    - seq: 11
                      move: 9
                      type: turn_started
                      at: '2026-01-31T20:16:12Z'
                      seat: 1
                      player: 2
                      number: 2
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `stale_turn`: The game is not in `expected_turn`.
            - `not_your_turn`: Another seat is in turn.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `target_required`: The attack needs a `target`.
            - `target_unknown`: The `target` is not a seat.
            - `target_is_self`: The `target` is the attacker.
            - `target_out`: The `target` is out.
            - `target_not_next`: Under `next` targeting, the `target` is not the next living seat.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - stale_turn
          - not_your_turn
          - wrong_phase
          - target_required
          - target_unknown
          - target_is_self
          - target_out
          - target_not_next
          - log_full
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: playing
                      version: 18
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 14
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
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
                      at: '2026-01-31T20:16:18Z'
                      seat: 1
                      player: 2
                      total: 28
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 17
                      move: 16
                      type: damaged
                      at: '2026-01-31T20:16:18Z'
                      seat: 1
                      player: 2
                      amount: 2
                      life: 14
                      by: 1
                    - seq: 18
                      move: 16
                      type: turn_started
                      at: '2026-01-31T20:16:18Z'
                      seat: 0
                      player: 1
                      number: 3
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `table_dice_only`: Faces, lives, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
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
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `stale_turn`: The game is not in `expected_turn`.
            - `not_your_turn`: Another seat is in turn.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `no_bonus_throw`: `hits` were sent for a turn without a bonus throw.
            - `too_many_hits`: The bonus throws can't have given this many hits.
            - `target_required`: The attack needs a `target`.
            - `target_unknown`: The `target` is not a seat.
            - `target_is_self`: The `target` is the attacker.
            - `target_out`: The `target` is out.
            - `target_not_next`: Under `next` targeting, the `target` is not the next living seat.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - stale_turn
          - not_your_turn
          - wrong_phase
          - no_bonus_throw
          - too_many_hits
          - target_required
          - target_unknown
          - target_is_self
          - target_out
          - target_not_next
          - log_full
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
  /api/v1/games/{id}/resign:
    post:
      operationId: resign
      description: Give up a seat, in or out of turn.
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                Seat1GivesUp:
                  summary: Seat 1 gives up
                  value:
                    game:
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: finished
                      version: 17
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: false
                      actions:
                      - rematch
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 18
                        starting_life: 19
                        alive: true
                        wins: 1
                        bot: null
                        holder: 1
                        mine: false
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: 0
                        starting_life: 13
                        alive: false
                        wins: 0
                        bot: null
                        holder: 2
                        mine: true
                      turn: null
                      winner: 0
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: 8784dcb7a35a4673a94033f15d55193d526bfd6da3295c2e3e9d716141639a9d
                    events:
                    - seq: 15
                      move: 15
                      type: resigned
                      at: '2026-01-31T20:15:54Z'
                      seat: 1
                      player: 2
                      reason: player
                    - seq: 16
                      move: 15
                      type: eliminated
                      at: '2026-01-31T20:15:54Z'
                      seat: 1
                      player: 2
                    - seq: 17
                      move: 15
                      type: finished
                      at: '2026-01-31T20:15:54Z'
                      seat: 0
                      player: 1
                      winner: 0
                      server_seed: 8784dcb7a35a4673a94033f15d55193d526bfd6da3295c2e3e9d716141639a9d
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `not_your_player`: The seat or player belongs to another account.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - not_your_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `no_such_seat`: The game has no such seat.
            - `already_out`: The seat is out.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - no_such_seat
          - already_out
          - log_full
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
  /api/v1/games/{id}/undo:
    post:
      operationId: undo
      description: |-
        Withdraw the last move of a table game. By the host, or whoever made that move.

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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeRequest'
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
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: playing
                      version: 15
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 16
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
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
                      at: '2026-01-31T20:16:16Z'
                      seat: null
                      player: null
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `table_dice_only`: Faces, lives, `score` and `undo` need a table game.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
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
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `not_your_move`: Only the host or whoever made a move may undo it.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - not_your_move
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `nothing_to_undo`: No move is left that can be undone.
            - `rematch_exists`: A game can't be reopened while it has a rematch.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - nothing_to_undo
          - rematch_exists
          - log_full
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
  /api/v1/games/{id}/players:
    post:
      operationId: addPlayer
      description: Add a player whom you hold, or a bot, to a waiting game. Host only.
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: waiting
                      version: 6
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - start
                      - cancel
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 3
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                      - id: 3
                        seat: 2
                        name: Bot (normal)
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: normal
                        holder: null
                        mine: false
                      turn: null
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 6
                      move: 6
                      type: joined
                      at: '2026-01-31T20:15:28Z'
                      seat: 2
                      player: 3
                      bot: normal
                      name: Bot (normal)
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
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
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `host_only`: Only the host may do this.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - host_only
          - name_locked
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `game_full`: No seat is free.
            - `too_many_bots`: The game has as many bots as the server allows.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - game_full
          - too_many_bots
          - log_full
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
  /api/v1/games/{id}/players/{player}:
    patch:
      operationId: updatePlayer
      description: Rename a player (host or holder, at any time), or move them (host,
        while waiting).
      summary: Rename a player (host or holder, at any time), or move them (host,
        while waiting)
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
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
        description: The `id`, not the seat.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: waiting
                      version: 4
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - start
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 4
                      move: 4
                      type: renamed
                      at: '2026-01-31T20:16:04Z'
                      seat: 1
                      player: 2
                      name: Eva M.
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `host_only`: Only the host may do this.
            - `not_your_player`: The seat or player belongs to another account.
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - host_only
          - not_your_player
          - name_locked
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: |-
            - `not_found`: There is no such route or object.
            - `game_not_found`: No game has this id.
            - `player_not_found`: No player of this game has this id.
          x-codes:
          - not_found
          - game_not_found
          - player_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `no_such_seat`: The game has no such seat.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - no_such_seat
          - log_full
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: waiting
                      version: 7
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - start
                      - cancel
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
                      turn: null
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 7
                      move: 7
                      type: left
                      at: '2026-01-31T20:15:30Z'
                      seat: 2
                      player: 3
                      name: Bot (normal)
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `not_your_player`: The seat or player belongs to another account.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - not_your_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: |-
            - `not_found`: There is no such route or object.
            - `game_not_found`: No game has this id.
            - `player_not_found`: No player of this game has this id.
          x-codes:
          - not_found
          - game_not_found
          - player_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - log_full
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: waiting
                      version: 4
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - cancel
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      turn: null
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 4
                      move: 4
                      type: seeded
                      at: '2026-01-31T20:15:18Z'
                      seat: null
                      player: null
                      client_seed: ana-1
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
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
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `already_seeded`: The account has given its client seed.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `too_many_seeds`: The game has as many client seeds as it takes.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - already_seeded
          - log_full
          - too_many_seeds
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
  /api/v1/games/{id}/start:
    post:
      operationId: start
      description: Start the game. Host only. The server rolls the lives; at a table
        you send them.
      summary: Start the game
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: playing
                      version: 9
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - resign
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 19
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: 13
                        starting_life: 13
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: false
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
                        deadline: '2026-01-31T20:17:32Z'
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ana-1
                        server_seed: null
                    events:
                    - seq: 8
                      move: 8
                      type: started
                      at: '2026-01-31T20:15:32Z'
                      seat: null
                      player: null
                      players:
                      - 1
                      - 2
                      lives:
                      - 19
                      - 13
                      first_seat: 0
                      client_seed: ana-1
                      life_faces:
                      - - 1
                        - 3
                        - 2
                        - 5
                        - 6
                        - 2
                      - - 4
                        - 2
                        - 1
                        - 2
                        - 2
                        - 2
                    - seq: 9
                      move: 8
                      type: turn_started
                      at: '2026-01-31T20:15:32Z'
                      seat: 0
                      player: 1
                      number: 1
                      deadline: '2026-01-31T20:17:32Z'
                RealDice:
                  summary: Real dice
                  value:
                    game:
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: playing
                      version: 6
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 19
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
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
                      at: '2026-01-31T20:16:06Z'
                      seat: null
                      player: null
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
                      at: '2026-01-31T20:16:06Z'
                      seat: 0
                      player: 1
                      number: 1
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
            - `table_dice_only`: Faces, lives, `score` and `undo` need a table game.
            - `lives_required`: The start of a table game needs `lives`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          - server_dice_only
          - table_dice_only
          - lives_required
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `host_only`: Only the host may do this.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - host_only
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `too_few_players`: A game starts with two players or more.
            - `already_seeded`: The account has given its client seed.
            - `wrong_life_count`: `lives` doesn't have one life for each seat.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
            - `too_many_seeds`: The game has as many client seeds as it takes.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - too_few_players
          - already_seeded
          - wrong_life_count
          - log_full
          - too_many_seeds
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
  /api/v1/games/{id}/cancel:
    post:
      operationId: cancel
      description: |-
        Cancel the game. Host only.

        Once in play, only a table game or one in which no other account holds a seat.
      summary: Cancel the game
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
                      id: 051b0de0-d665-4b7a-a183-8eadae0725c1
                      code: 3GMRMX
                      status: cancelled
                      version: 19
                      dice: table
                      created_at: '2026-01-31T20:16:02Z'
                      host: true
                      actions: []
                      rematch: null
                      imported: false
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 14
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      turn: null
                      winner: null
                      fairness: null
                    events:
                    - seq: 19
                      move: 19
                      type: cancelled
                      at: '2026-01-31T20:16:30Z'
                      seat: null
                      player: null
                      reason: host
                      server_seed: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `host_only`: Only the host may do this.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - host_only
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `others_seated`: A game in play with other accounts can't be cancelled.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - others_seated
          - log_full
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
  /api/v1/games/{id}/rematch:
    post:
      operationId: rematch
      description: |-
        Get the next round of a finished game: a waiting game with the same players and options.

        Anyone in the game may ask, and all get the same new game unless that was cancelled.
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: ebe2fb95-0a99-4ed0-bdfb-84d5993a5737
                      code: HFFFGX
                      status: waiting
                      version: 3
                      dice: server
                      created_at: '2026-01-31T20:16:00Z'
                      host: false
                      actions:
                      - seed
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 1
                        bot: null
                        holder: 1
                        mine: false
                      - id: 2
                        seat: 1
                        name: Íñigo
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 2
                        mine: true
                      turn: null
                      winner: null
                      fairness:
                        commitment: f8b677702de62c9b648a78a41a42f8ceed3bc760e4a3b1fe76fc45719bb5fb2a
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 1
                      move: 1
                      type: created
                      at: '2026-01-31T20:16:00Z'
                      seat: null
                      player: null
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
                      dice: server
                      rules_version: 1
                      commitment: f8b677702de62c9b648a78a41a42f8ceed3bc760e4a3b1fe76fc45719bb5fb2a
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:00Z'
                      seat: 0
                      player: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:00Z'
                      seat: 1
                      player: 2
                      bot: null
                      name: Íñigo
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - log_full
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
        name: wait
        schema:
          type: integer
          maximum: 60
          minimum: 0
          default: 0
        description: If there is no such event yet, wait this many seconds for one.
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Watching
      security: []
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
                    - seq: 12
                      move: 12
                      type: stood
                      at: '2026-01-31T20:15:48Z'
                      seat: 0
                      player: 1
                      total: 29
                      target: null
                      hit_face: null
                    - seq: 13
                      move: 12
                      type: damaged
                      at: '2026-01-31T20:15:48Z'
                      seat: 0
                      player: 1
                      amount: 1
                      life: 18
                      by: 0
                    - seq: 14
                      move: 12
                      type: turn_started
                      at: '2026-01-31T20:15:48Z'
                      seat: 1
                      player: 2
                      number: 2
                      deadline: '2026-01-31T20:17:48Z'
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
      - $ref: '#/components/parameters/Accept-Language'
      tags:
      - Watching
      security: []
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
                    data: {"seq":9,"move":9,"type":"rolled","at":"2026-01-31T20:15:00Z","seat":1,"player":2,"faces":[6,2,5,6,1,4],"kept":[]}

                  summary: A throw
          description: 'Server-Sent Events: `id` is the `seq`, and `data` the event.'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '204':
          description: The game has ended, and nothing is left to send.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
                    at: '2026-01-31T20:16:02Z'
                    seat: null
                    player: null
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    listed: false
                    bot_delay_ms: 600
                    advice: true
                    dice: table
                    rules_version: 1
                    commitment: null
                  - seq: 2
                    move: 1
                    type: joined
                    at: '2026-01-31T20:16:02Z'
                    seat: 0
                    player: 1
                    bot: null
                    name: Ana
                  - seq: 3
                    move: 1
                    type: joined
                    at: '2026-01-31T20:16:02Z'
                    seat: 1
                    player: 2
                    bot: null
                    name: Eva M.
                  - seq: 4
                    move: 4
                    type: renamed
                    at: '2026-01-31T20:16:04Z'
                    seat: 1
                    player: 2
                    name: Eva M.
                  - seq: 5
                    move: 5
                    type: started
                    at: '2026-01-31T20:16:06Z'
                    seat: null
                    player: null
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
                    at: '2026-01-31T20:16:06Z'
                    seat: 0
                    player: 1
                    number: 1
                    deadline: null
                  - seq: 7
                    move: 7
                    type: rolled
                    at: '2026-01-31T20:16:08Z'
                    seat: 0
                    player: 1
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
                    at: '2026-01-31T20:16:10Z'
                    seat: 0
                    player: 1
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
                    at: '2026-01-31T20:16:12Z'
                    seat: 0
                    player: 1
                    total: 33
                    target: 1
                    hit_face: null
                  - seq: 10
                    move: 9
                    type: damaged
                    at: '2026-01-31T20:16:12Z'
                    seat: 1
                    player: 2
                    amount: 3
                    life: 16
                    by: 0
                  - seq: 11
                    move: 9
                    type: turn_started
                    at: '2026-01-31T20:16:12Z'
                    seat: 1
                    player: 2
                    number: 2
                    deadline: null
                  - seq: 12
                    move: 12
                    type: stood
                    at: '2026-01-31T20:16:14Z'
                    seat: 1
                    player: 2
                    total: 18
                    target: null
                    hit_face: null
                    hits: 0
                  - seq: 13
                    move: 12
                    type: damaged
                    at: '2026-01-31T20:16:14Z'
                    seat: 1
                    player: 2
                    amount: 12
                    life: 4
                    by: 1
                  - seq: 14
                    move: 12
                    type: turn_started
                    at: '2026-01-31T20:16:14Z'
                    seat: 0
                    player: 1
                    number: 3
                    deadline: null
                  - seq: 15
                    move: 15
                    type: undone
                    at: '2026-01-31T20:16:16Z'
                    seat: null
                    player: null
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
                    at: '2026-01-31T20:16:18Z'
                    seat: 1
                    player: 2
                    total: 28
                    target: null
                    hit_face: null
                    hits: 0
                  - seq: 17
                    move: 16
                    type: damaged
                    at: '2026-01-31T20:16:18Z'
                    seat: 1
                    player: 2
                    amount: 2
                    life: 14
                    by: 1
                  - seq: 18
                    move: 16
                    type: turn_started
                    at: '2026-01-31T20:16:18Z'
                    seat: 0
                    player: 1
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
                      id: 452ddfe5-bc25-4523-bf0c-ab7fa13f4013
                      code: AX94CX
                      status: playing
                      version: 18
                      dice: table
                      created_at: '2026-01-31T20:16:28Z'
                      host: true
                      actions:
                      - resign
                      - undo
                      - cancel
                      rematch: null
                      imported: true
                      listed: false
                      max_players: null
                      turn_seconds: null
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 2
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: 21
                        starting_life: 21
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      - id: 2
                        seat: 1
                        name: Eva M.
                        life: 14
                        starting_life: 19
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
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
                      at: '2026-01-31T20:16:02Z'
                      seat: null
                      player: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      dice: table
                      rules_version: 1
                      commitment: null
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:02Z'
                      seat: 0
                      player: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:02Z'
                      seat: 1
                      player: 2
                      bot: null
                      name: Eva M.
                    - seq: 4
                      move: 4
                      type: renamed
                      at: '2026-01-31T20:16:04Z'
                      seat: 1
                      player: 2
                      name: Eva M.
                    - seq: 5
                      move: 5
                      type: started
                      at: '2026-01-31T20:16:06Z'
                      seat: null
                      player: null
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
                      at: '2026-01-31T20:16:06Z'
                      seat: 0
                      player: 1
                      number: 1
                      deadline: null
                    - seq: 7
                      move: 7
                      type: rolled
                      at: '2026-01-31T20:16:08Z'
                      seat: 0
                      player: 1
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
                      at: '2026-01-31T20:16:10Z'
                      seat: 0
                      player: 1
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
                      at: '2026-01-31T20:16:12Z'
                      seat: 0
                      player: 1
                      total: 33
                      target: 1
                      hit_face: null
                    - seq: 10
                      move: 9
                      type: damaged
                      at: '2026-01-31T20:16:12Z'
                      seat: 1
                      player: 2
                      amount: 3
                      life: 16
                      by: 0
                    - seq: 11
                      move: 9
                      type: turn_started
                      at: '2026-01-31T20:16:12Z'
                      seat: 1
                      player: 2
                      number: 2
                      deadline: null
                    - seq: 12
                      move: 12
                      type: stood
                      at: '2026-01-31T20:16:14Z'
                      seat: 1
                      player: 2
                      total: 18
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 13
                      move: 12
                      type: damaged
                      at: '2026-01-31T20:16:14Z'
                      seat: 1
                      player: 2
                      amount: 12
                      life: 4
                      by: 1
                    - seq: 14
                      move: 12
                      type: turn_started
                      at: '2026-01-31T20:16:14Z'
                      seat: 0
                      player: 1
                      number: 3
                      deadline: null
                    - seq: 15
                      move: 15
                      type: undone
                      at: '2026-01-31T20:16:16Z'
                      seat: null
                      player: null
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
                      at: '2026-01-31T20:16:18Z'
                      seat: 1
                      player: 2
                      total: 28
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 17
                      move: 16
                      type: damaged
                      at: '2026-01-31T20:16:18Z'
                      seat: 1
                      player: 2
                      amount: 2
                      life: 14
                      by: 1
                    - seq: 18
                      move: 16
                      type: turn_started
                      at: '2026-01-31T20:16:18Z'
                      seat: 0
                      player: 1
                      number: 3
                      deadline: null
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `invalid_export`: The document is not an export, or its log is impossible.
            - `unsupported_format`: The export is of a later format than this server reads.
            - `seed_not_revealed`: A server-dice game imports only once it is over.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          - invalid_export
          - unsupported_format
          - seed_not_revealed
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `banned`: The account is banned.
          x-codes:
          - name_locked
          - banned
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
                      at: '2026-01-31T20:16:02Z'
                      seat: null
                      player: null
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      listed: false
                      bot_delay_ms: 600
                      advice: true
                      dice: table
                      rules_version: 1
                      commitment: null
                    - seq: 2
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:02Z'
                      seat: 0
                      player: 1
                      bot: null
                      name: Ana
                    - seq: 3
                      move: 1
                      type: joined
                      at: '2026-01-31T20:16:02Z'
                      seat: 1
                      player: 2
                      bot: null
                      name: Eva M.
                    - seq: 4
                      move: 4
                      type: renamed
                      at: '2026-01-31T20:16:04Z'
                      seat: 1
                      player: 2
                      name: Eva M.
                    - seq: 5
                      move: 5
                      type: started
                      at: '2026-01-31T20:16:06Z'
                      seat: null
                      player: null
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
                      at: '2026-01-31T20:16:06Z'
                      seat: 0
                      player: 1
                      number: 1
                      deadline: null
                    - seq: 7
                      move: 7
                      type: rolled
                      at: '2026-01-31T20:16:08Z'
                      seat: 0
                      player: 1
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
                      at: '2026-01-31T20:16:10Z'
                      seat: 0
                      player: 1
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
                      at: '2026-01-31T20:16:12Z'
                      seat: 0
                      player: 1
                      total: 33
                      target: 1
                      hit_face: null
                    - seq: 10
                      move: 9
                      type: damaged
                      at: '2026-01-31T20:16:12Z'
                      seat: 1
                      player: 2
                      amount: 3
                      life: 16
                      by: 0
                    - seq: 11
                      move: 9
                      type: turn_started
                      at: '2026-01-31T20:16:12Z'
                      seat: 1
                      player: 2
                      number: 2
                      deadline: null
                    - seq: 12
                      move: 12
                      type: stood
                      at: '2026-01-31T20:16:14Z'
                      seat: 1
                      player: 2
                      total: 18
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 13
                      move: 12
                      type: damaged
                      at: '2026-01-31T20:16:14Z'
                      seat: 1
                      player: 2
                      amount: 12
                      life: 4
                      by: 1
                    - seq: 14
                      move: 12
                      type: turn_started
                      at: '2026-01-31T20:16:14Z'
                      seat: 0
                      player: 1
                      number: 3
                      deadline: null
                    - seq: 15
                      move: 15
                      type: undone
                      at: '2026-01-31T20:16:16Z'
                      seat: null
                      player: null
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
                      at: '2026-01-31T20:16:18Z'
                      seat: 1
                      player: 2
                      total: 28
                      target: null
                      hit_face: null
                      hits: 0
                    - seq: 17
                      move: 16
                      type: damaged
                      at: '2026-01-31T20:16:18Z'
                      seat: 1
                      player: 2
                      amount: 2
                      life: 14
                      by: 1
                    - seq: 18
                      move: 16
                      type: turn_started
                      at: '2026-01-31T20:16:18Z'
                      seat: 0
                      player: 1
                      number: 3
                      deadline: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          - chaining_needs_hit_faces
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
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
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
  /api/v1/games/{id}/advice:
    get:
      operationId: getAdvice
      description: |-
        Get each choice of the player in turn with its chance of winning, best first.

        The chances are exact with two players alive, and estimates with more.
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
                    version: 11
                    seat: 0
                    exact: true
                    win_probability: 0.7290086997
                    options:
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 3
                      - 4
                      - 5
                      target: null
                      win_probability: 0.7290086997
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 3
                      - 4
                      target: null
                      win_probability: 0.6859468557
                    - action: stand
                      keep: null
                      target: null
                      win_probability: 0.6800446262
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      target: null
                      win_probability: 0.5917187227
                    - action: reroll
                      keep:
                      - 0
                      - 1
                      - 2
                      - 3
                      target: null
                      win_probability: 0.5422114791
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `banned`: The account is banned.
            - `advice_off`: The game gives no advice until it is over.
          x-codes:
          - banned
          - advice_off
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
                    version: 17
                    exact: true
                    winner: 0
                    turns:
                    - number: 1
                      seat: 0
                      exact: true
                      win_probabilities:
                      - 0.6800446262
                      - 0.3199553738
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
                      starting_chance: 0.7154265116
                      luck: 0.0476691024
                      choices: -0.0830509878
                      rival_choices: 0.0
                      forfeits: 0.3199553738
                      unrecorded: 0.0
                      decisions: 2
                      mistakes: 2
                      worst_decisions:
                      - turn: 1
                        seq: 12
                        exact: true
                        faces:
                        - 5
                        - 5
                        - 2
                        - 5
                        - 6
                        - 6
                        kept:
                        - 0
                        - 1
                        - 3
                        chosen:
                          action: stand
                          keep: null
                          target: null
                          win_probability: 0.6800446262
                        best:
                          action: reroll
                          keep:
                          - 0
                          - 1
                          - 3
                          - 4
                          - 5
                          target: null
                          win_probability: 0.7290086997
                        cost: 0.0489640735
                      - turn: 1
                        seq: 11
                        exact: true
                        faces:
                        - 5
                        - 5
                        - 1
                        - 5
                        - 1
                        - 4
                        kept: []
                        chosen:
                          action: reroll
                          keep:
                          - 0
                          - 1
                          - 3
                          target: null
                          win_probability: 0.657423436
                        best:
                          action: reroll
                          keep:
                          - 0
                          target: null
                          win_probability: 0.6915103503
                        cost: 0.0340869143
                    - seat: 1
                      player: 2
                      name: Íñigo
                      result: 0
                      starting_chance: 0.2845734884
                      luck: -0.0476691024
                      choices: 0.0
                      rival_choices: 0.0830509878
                      forfeits: -0.3199553738
                      unrecorded: 0.0
                      decisions: 0
                      mistakes: 0
                      worst_decisions: []
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `too_large_to_analyse`: The game has more players or events than an analysis takes.
          x-codes:
          - game_over
          - wrong_phase
          - too_large_to_analyse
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
  /api/v1/games/{id}/reports:
    post:
      operationId: reportGame
      description: |-
        Report a game, or one of its players, to the moderators. Any account may.

        The report keeps the player's name as it is now, and adds nothing to the game's log.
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
                    game: 37237fd5-4c14-4e5c-816d-a85a91dba201
                    reason: The name is an insult.
                    created_at: '2026-01-31T20:15:52Z'
                    player: 2
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: |-
            - `game_not_found`: No game has this id.
            - `player_not_found`: No player of this game has this id.
          x-codes:
          - game_not_found
          - player_not_found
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
  /api/v1/games/{id}:
    get:
      operationId: getGame
      description: Read a game. Anyone who knows its id may, with or without a token.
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
        description: Show the game as it stood after the request that holds this event.
      - $ref: '#/components/parameters/Accept-Language'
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
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                InMidTurn:
                  summary: In mid-turn
                  value:
                    id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                    code: KXTGCN
                    status: playing
                    version: 11
                    dice: server
                    created_at: '2026-01-31T20:15:14Z'
                    host: true
                    actions:
                    - resign
                    rematch: null
                    imported: false
                    listed: true
                    max_players: 4
                    turn_seconds: 120
                    bot_delay_ms: 600
                    advice: true
                    rules:
                      targeting: next
                      hit_faces: false
                      bonus_chaining: false
                      overflow_carry: false
                    player_count: 2
                    players:
                    - id: 1
                      seat: 0
                      name: Ana
                      life: 19
                      starting_life: 19
                      alive: true
                      wins: 0
                      bot: null
                      holder: 1
                      mine: true
                    - id: 2
                      seat: 1
                      name: Íñigo
                      life: 13
                      starting_life: 13
                      alive: true
                      wins: 0
                      bot: null
                      holder: 2
                      mine: false
                    turn:
                      number: 1
                      seat: 0
                      phase: decide
                      faces:
                      - 5
                      - 5
                      - 2
                      - 5
                      - 6
                      - 6
                      kept:
                      - 0
                      - 1
                      - 3
                      total: 29
                      hit_face: null
                      hits: 0
                      target: null
                      targets: []
                      actions:
                      - reroll
                      - stand
                      if_stand:
                        effect: self_damage
                        amount: 1
                      deadline: '2026-01-31T20:17:32Z'
                    winner: null
                    fairness:
                      commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                      client_seed: ana-1
                      server_seed: null
          description: OK.
        '304':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
    patch:
      operationId: configureGame
      description: Change the options of a waiting game. Host only. `rules` are merged
        key by key.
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
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The game's id.
        required: true
      - $ref: '#/components/parameters/Accept-Language'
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
                      id: 37237fd5-4c14-4e5c-816d-a85a91dba201
                      code: KXTGCN
                      status: waiting
                      version: 3
                      dice: server
                      created_at: '2026-01-31T20:15:14Z'
                      host: true
                      actions:
                      - seed
                      - cancel
                      rematch: null
                      imported: false
                      listed: true
                      max_players: 4
                      turn_seconds: 120
                      bot_delay_ms: 600
                      advice: true
                      rules:
                        targeting: next
                        hit_faces: false
                        bonus_chaining: false
                        overflow_carry: false
                      player_count: 1
                      players:
                      - id: 1
                        seat: 0
                        name: Ana
                        life: null
                        starting_life: null
                        alive: true
                        wins: 0
                        bot: null
                        holder: 1
                        mine: true
                      turn: null
                      winner: null
                      fairness:
                        commitment: 38862304f99f576297cf3aeb62eea425763c29b8379d18087d56993281bfa7cb
                        client_seed: ''
                        server_seed: null
                    events:
                    - seq: 3
                      move: 3
                      type: configured
                      at: '2026-01-31T20:15:16Z'
                      seat: null
                      player: null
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
          description: The game after the request, and the events that it added.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
            - `chaining_needs_hit_faces`: `bonus_chaining` is on and `hit_faces` is off.
            - `server_dice_only`: Seeds, bots and clocks need a game with server dice.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          - chaining_needs_hit_faces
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
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `not_a_player`: The caller has no part in this game.
            - `host_only`: Only the host may do this.
            - `listing_locked`: A moderator took this game off the lobby.
            - `banned`: The account is banned.
          x-codes:
          - not_a_player
          - host_only
          - listing_locked
          - banned
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
          description: '- `game_not_found`: No game has this id.'
          x-codes:
          - game_not_found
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
            - `stale_version`: The game is not at `expected_version`.
            - `game_over`: The game is finished or cancelled.
            - `wrong_phase`: The game or the turn is not at a point where this can be done.
            - `too_many_seated`: More players are seated than the new `max_players`.
            - `log_full`: The game's log is at its limit, so the game can only be ended.
          x-codes:
          - stale_version
          - game_over
          - wrong_phase
          - too_many_seated
          - log_full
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
                      created_at: '2026-01-31T20:15:10Z'
                    token: spyn_eTle-NrpOLgFkIJ_Tj5sjUC07sD_Mv3KoVzIdMMJHSg
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          $ref: '#/components/responses/Any401'
        '403':
          $ref: '#/components/responses/Any403'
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
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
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
                    created_at: '2026-01-31T20:15:10Z'
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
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
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
    patch:
      operationId: updateAccount
      description: |-
        Change your name, or set a username and password for `createToken`.

        Seats already taken keep their names. Changing a password revokes your other tokens.
      summary: Change your name, or set a username and password for createToken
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
                    created_at: '2026-01-31T20:15:10Z'
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
            - `name_locked`: A moderator replaced this name, or its owner erased it.
            - `banned`: The account is banned.
          x-codes:
          - name_locked
          - banned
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
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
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
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
  /api/v1/tokens:
    get:
      operationId: listTokens
      description: List your tokens, without their secrets.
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
                TwoDevices:
                  summary: Two devices
                  value:
                    results:
                    - id: 3
                      label: Ana's tablet
                      created_at: '2026-01-31T20:16:38Z'
                      current: false
                    - id: 1
                      label: ''
                      created_at: '2026-01-31T20:15:10Z'
                      current: true
                    next: null
          description: OK.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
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
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
    post:
      operationId: createToken
      description: |-
        Sign in on another device, with the username and password set by `updateAccount`.

        An account keeps its 100 newest tokens.
      summary: Sign in on another device, with the username and password set by updateAccount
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
                      created_at: '2026-01-31T20:15:10Z'
                    token: spyn_5rkana7yGv_r3tfbg74fBzifyEmI8Z8WIlv7yAF9KKA
          description: Created.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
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
            - `malformed_json`: The body is not a JSON object.
            - `invalid`: A field, parameter or header is missing, unknown or wrong; see `errors`.
          x-codes:
          - bad_request
          - malformed_json
          - invalid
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
            - `invalid_credentials`: The username or the password is wrong.
          x-codes:
          - invalid_token
          - invalid_credentials
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
        '403':
          $ref: '#/components/responses/Any403'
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
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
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
        '400':
          $ref: '#/components/responses/Any400'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  $ref: '#/components/examples/not_authenticated'
          description: |-
            - `not_authenticated`: The request needs a token.
            - `invalid_token`: The token is unknown or revoked.
          x-codes:
          - not_authenticated
          - invalid_token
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
          description: '- `not_found`: There is no such route or object.'
          x-codes:
          - not_found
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
      required:
      - created_at
      - id
      - name
      - username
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
    AddPlayerRequest:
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
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
      additionalProperties: false
      minProperties: 1
    Advice:
      type: object
      properties:
        seat:
          type: integer
          description: The seat in turn, whose chances these are.
        exact:
          type: boolean
          description: True with two players alive; otherwise all are estimates.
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
    AdviceOption:
      type: object
      properties:
        action:
          type: string
          description: '`roll`, `reroll` or `stand`: the last segment of its path.'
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
        expected_version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with `stale_version` unless the game is at this version.
      additionalProperties: false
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
      additionalProperties: false
    CreateTokenRequest:
      type: object
      properties:
        username:
          type: string
          description: Letters, digits and `@.+-_`. Case doesn't matter.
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
      required:
      - password
      - username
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
          description: '`roll`, `decide` or `bonus`.'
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
          description: 'The legal moves: `roll`, `reroll`, `stand`, `score`.'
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
    DiceKind:
      enum:
      - server
      - table
      type: string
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
          description: The `seq` of the first event of the same request.
        type:
          type: string
          description: '`created`, `configured`, `joined`, `left`, `renamed`, `reordered`,
            `seeded`, `started`, `turn_started`, `rolled`, `bonus_rolled`, `stood`,
            `damaged`, `resigned`, `eliminated`, `timed_out`, `finished`, `cancelled`,
            `undone` or `rematched`. More will be added: skip those that you don''t
            know.'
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
        dice:
          type: string
          description: '`created`.'
        rules_version:
          type: integer
          description: '`created`.'
        commitment:
          type:
          - string
          - 'null'
          description: '`created`.'
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: '`created`, `configured`.'
        listed:
          type: boolean
          description: '`created`, `configured`.'
        max_players:
          type:
          - integer
          - 'null'
          description: '`created`, `configured`.'
        turn_seconds:
          type:
          - integer
          - 'null'
          description: '`created`, `configured`.'
        bot_delay_ms:
          type: integer
          description: '`created`, `configured`.'
        advice:
          type: boolean
          description: '`created`, `configured`.'
        name:
          type: string
          description: '`joined`, `left`, `renamed`: the current name.'
        bot:
          type:
          - string
          - 'null'
          description: '`joined`.'
        players:
          type: array
          items:
            type: integer
          description: '`reordered`, `started`: ids by seat.'
        client_seed:
          type:
          - string
          - 'null'
          description: '`seeded`: this one alone. `started`: all of them; null in
            a table game.'
        lives:
          type: array
          items:
            type: integer
          description: '`started`: by seat.'
        first_seat:
          type: integer
          description: '`started`.'
        life_faces:
          type: array
          items:
            type: array
            items:
              type: integer
          description: '`started`, with server dice: six faces a seat.'
        number:
          type: integer
          description: '`turn_started`.'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: '`turn_started`.'
        faces:
          type: array
          items:
            type: integer
          description: '`rolled`, `bonus_rolled`: all six.'
        kept:
          type: array
          items:
            type: integer
          description: '`rolled`, `bonus_rolled`: the positions not thrown.'
        hits:
          type: integer
          description: '`bonus_rolled`: so far. `stood`, from `score`.'
        total:
          type: integer
          description: '`stood`.'
        target:
          type:
          - integer
          - 'null'
          description: '`stood`.'
        hit_face:
          type:
          - integer
          - 'null'
          description: '`stood`.'
        amount:
          type: integer
          description: '`damaged`: the life really lost.'
        life:
          type: integer
          description: '`damaged`: what is left.'
        by:
          type: integer
          description: '`damaged`: the attacker, or the seat itself.'
        reason:
          type: string
          description: '`resigned`: `player`, `clock` or `moderator`. `cancelled`:
            `host`, `moderator`, `expired` or `log_full`.'
        new_target:
          type: integer
          description: '`resigned`, by the target of a pending bonus: who replaces
            them.'
        winner:
          type: integer
          description: '`finished`: a seat.'
        server_seed:
          type:
          - string
          - 'null'
          description: '`finished`, `cancelled`.'
        undoes:
          type: array
          items:
            type: integer
          description: '`undone`: the `seq`s withdrawn.'
        restored_lives:
          type: array
          items:
            $ref: '#/components/schemas/Life'
          description: '`undone`: the lives given back.'
        restored_turn:
          oneOf:
          - $ref: '#/components/schemas/RestoredTurn'
          - type: 'null'
          description: '`undone`: null if the game waits again.'
        game:
          type: string
          format: uuid
          description: '`rematched`: the new game.'
      required:
      - at
      - move
      - player
      - seat
      - seq
      - type
    EventPage:
      type: object
      description: A page of a game's log.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Oldest first.
        game:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: 'With `game=true`: the game as a stranger sees it.'
      required:
      - next
      - results
    Export:
      type: object
      description: A whole game.
      properties:
        format:
          type: integer
          description: 'The version of this document''s format: 1.'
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
    Game:
      type: object
      description: A game. `code`, `host`, `actions` and each player's `mine` depend
        on the caller.
      properties:
        id:
          type: string
          format: uuid
          description: Anyone who knows it may read and watch the game.
        code:
          type:
          - string
          - 'null'
          description: To join with; null for all but host and seated.
        status:
          type: string
          description: '`waiting`, `playing`, `finished` or `cancelled`.'
        version:
          type: integer
          description: The `seq` of the last event.
        dice:
          type: string
          description: '`server` or `table`.'
        created_at:
          type: string
          format: date-time
          description: When the game was created.
        host:
          type: boolean
          description: Whether the caller is the host.
        actions:
          type: array
          items:
            type: string
          description: 'What else the caller may do now: `join`, `seed`, `start`,
            `resign`, `undo`, `rematch`, `cancel`. Each is the last segment of its
            path.'
        rematch:
          type:
          - string
          - 'null'
          format: uuid
          description: The next game, unless it was cancelled.
        imported:
          type: boolean
          description: Whether the game came from `importGame`.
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
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: The rules in force.
        player_count:
          type: integer
          description: How many are seated.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: By seat. In a list of games, the first eight.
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
      - fairness
      - host
      - id
      - imported
      - listed
      - max_players
      - player_count
      - players
      - rematch
      - rules
      - status
      - turn
      - turn_seconds
      - version
      - winner
    GameAdvice:
      type: object
      properties:
        seat:
          type: integer
          description: The seat in turn, whose chances these are.
        exact:
          type: boolean
          description: True with two players alive; otherwise all are estimates.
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
    GamePage:
      type: object
      description: A page of games.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          description: Newest first.
      required:
      - next
      - results
    IfStand:
      type: object
      description: What standing on the current total would do.
      properties:
        effect:
          type: string
          description: '`attack`, `neutral` or `self_damage`.'
        amount:
          type: integer
          description: The total's distance from 30.
      required:
      - amount
      - effect
    JoinRequest:
      type: object
      description: Send `code`, or for a listed game `game`.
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
          description: The id of a listed game.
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
      additionalProperties: false
      minProperties: 1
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
        alive:
          type: boolean
          description: False once the player is out.
        wins:
          type: integer
          description: Rounds won in this series, this game included.
        bot:
          type:
          - string
          - 'null'
          description: '`easy`, `normal` or `perfect`; null for a person.'
        holder:
          type:
          - integer
          - 'null'
          description: The same for seats that one account holds; null for a bot.
        mine:
          type: boolean
          description: Whether the caller holds this seat.
      required:
      - alive
      - bot
      - holder
      - id
      - life
      - mine
      - name
      - seat
      - starting_life
      - wins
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
          description: 'Stable, and the field to branch on. More will be added. Today''s:
            400 `bad_request`, `malformed_json`, `invalid`, `chaining_needs_hit_faces`,
            `server_dice_only`, `table_dice_only`, `faces_required`, `lives_required`,
            `invalid_export`, `unsupported_format`, `seed_not_revealed`; 401 `not_authenticated`,
            `invalid_token`, `invalid_credentials`; 403 `not_a_player`, `host_only`,
            `not_your_player`, `not_your_move`, `not_listed`, `name_locked`, `listing_locked`,
            `banned`, `advice_off`; 404 `not_found`, `game_not_found`, `code_not_found`,
            `player_not_found`; 405 `method_not_allowed`; 408 `body_too_slow`; 409
            `stale_version`, `game_over`, `stale_turn`, `not_your_turn`, `wrong_phase`,
            `already_started`, `game_full`, `too_many_bots`, `too_many_seated`, `too_few_players`,
            `already_seeded`, `others_seated`, `no_such_seat`, `already_out`, `keep_adds_nothing`,
            `keep_leaves_nothing`, `wrong_face_count`, `wrong_life_count`, `no_bonus_throw`,
            `too_many_hits`, `target_required`, `target_unknown`, `target_is_self`,
            `target_out`, `target_not_next`, `nothing_to_undo`, `rematch_exists`,
            `log_full`, `version_not_reached`, `too_large_to_analyse`, `too_many_seeds`,
            `username_taken`; 413 `body_too_large`; 422 `idempotency_key_reused`;
            429 `rate_limited`; 500 `server_error`; 503 `database_unavailable`, `overloaded`.'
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
      required:
      - code
      - detail
      - errors
      - status
      - title
      - type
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
          description: The seat that gives up.
      required:
      - seat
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
        phase:
          type: string
          description: '`roll`, `decide` or `bonus`.'
        stood_on:
          type:
          - integer
          - 'null'
          description: In `bonus`, the total stood on.
        hit_face:
          type:
          - integer
          - 'null'
          description: In `bonus`, the face that hits.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: 'Null: a table game has no clock.'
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
    Rules:
      type: object
      description: The targeting and the house rules.
      properties:
        targeting:
          type: string
          description: 'Whom an attack hits: the `next` living seat, or one you `choose`.'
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
      required:
      - created_at
      - current
      - id
      - label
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
        total:
          type:
          - integer
          - 'null'
          description: Null in a turn that was cut short.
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
    TurnPage:
      type: object
      description: A page of ended turns.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The next page; null on the last.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Turn'
          description: Oldest first.
      required:
      - next
      - results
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
          description: Letters, digits and `@.+-_`. Case doesn't matter.
          pattern: ^[\w.@+-]+$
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
      additionalProperties: false
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: From `createAccount`.
  parameters:
    Accept-Language:
      in: header
      name: Accept-Language
      schema:
        type: string
      description: '`en` (default) or `es`: the language of errors and score sheets.'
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
    Content-Disposition:
      description: '`attachment`, with a name for the file.'
      required: true
      schema:
        type: string
  examples:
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
        detail: The game has moved on to version 10. Read it again before you act.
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
  links:
    start:
      operationId: start
      description: Start the game.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    joinGame:
      operationId: joinGame
      description: Take a seat in a waiting game.
      requestBody:
        code: $response.body#/game/code
    addPlayer:
      operationId: addPlayer
      description: Add a player whom you hold, or a bot, to a waiting game.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    configureGame:
      operationId: configureGame
      description: Change the options of a waiting game.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    seed:
      operationId: seed
      description: Add your client seed to a waiting game, if you gave none on joining.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    getGame:
      operationId: getGame
      description: Read a game.
      parameters:
        id: $response.body#/game/id
    updatePlayer:
      operationId: updatePlayer
      description: Rename a player (host or holder, at any time), or move them (host,
        while waiting).
      parameters:
        id: $response.body#/game/id
        player: $response.body#/game/players/0/id
      requestBody:
        expected_version: $response.body#/game/version
    removePlayer:
      operationId: removePlayer
      description: Take a player out of a waiting game.
      parameters:
        id: $response.body#/game/id
        player: $response.body#/game/players/0/id
    cancel:
      operationId: cancel
      description: Cancel the game.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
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
      requestBody:
        expected_version: $response.body#/game/version
    score:
      operationId: score
      description: Enter a whole turn at once, by its total.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    undo:
      operationId: undo
      description: Withdraw the last move of a table game.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    resign:
      operationId: resign
      description: Give up a seat, in or out of turn.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    reroll:
      operationId: reroll
      description: Keep at least one more die and throw the rest again.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    stand:
      operationId: stand
      description: Stand on the total.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
    getAdvice:
      operationId: getAdvice
      description: Get each choice of the player in turn with its chance of winning,
        best first.
      parameters:
        id: $response.body#/game/id
    rematch:
      operationId: rematch
      description: Get the next round of a finished game.
      parameters:
        id: $response.body#/game/id
      requestBody:
        expected_version: $response.body#/game/version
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
      description: '- `banned`: The account is banned.'
      x-codes:
      - banned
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

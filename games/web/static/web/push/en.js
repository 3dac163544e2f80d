export default {
  push: "Notifications",
  push_offer_waiting: "Get a notification when someone joins, even with Spyn closed?",
  push_offer_slow: "Get a notification when it is your turn, even with Spyn closed?",
  push_about:
    "Hear of invitations, rivals who join and your turn in slow games, even with Spyn closed.",
  push_turn_on: "Notify me",
  push_turn_off: "Turn notifications off",
  push_is_on: "This device gets your notifications.",
  push_denied:
    "Notifications are blocked for Spyn. Allow them in your browser's settings for this site.",
  push_unsupported:
    "This browser can't get notifications. On an iPhone, add Spyn to your Home Screen and open it there.",
  push_failed: "This browser couldn't turn notifications on. Try again later.",
};

export default {
  emotes: "Say something",
  emotes_mute: "Mute",
  emotes_unmute: "Turn emotes on",
  emote_hello: "Hello!",
  emote_good_luck: "Good luck!",
  emote_nice: "Nice!",
  emote_ouch: "Ouch!",
  emote_thanks: "Thanks!",
  emote_good_game: "Good game!",
};

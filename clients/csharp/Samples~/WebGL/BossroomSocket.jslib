// The browser's half of WebGLTransport.cs. Frames wait here until the game asks for them.
mergeInto(LibraryManager.library, {
  $bossroomSockets: { lastId: 0 },

  BossroomOpen__deps: ["$bossroomSockets"],
  BossroomOpen: function (url) {
    var entry = { socket: null, frames: [], closeCode: 0 };
    bossroomSockets[++bossroomSockets.lastId] = entry;
    try {
      entry.socket = new WebSocket(UTF8ToString(url));
      entry.socket.binaryType = "arraybuffer";
      entry.socket.onmessage = function (event) {
        entry.frames.push(new Uint8Array(event.data));
      };
      entry.socket.onclose = function (event) {
        entry.closeCode = event.code;
      };
    } catch (refused) {
      entry.closeCode = 1006;
    }
    return bossroomSockets.lastId;
  },

  BossroomCloseCode: function (id) {
    return bossroomSockets[id].closeCode;
  },

  BossroomNextLength: function (id) {
    var frames = bossroomSockets[id].frames;
    return frames.length === 0 ? -1 : frames[0].length;
  },

  BossroomTake: function (id, into) {
    HEAPU8.set(bossroomSockets[id].frames.shift(), into);
  },

  BossroomSend: function (id, bytes, length) {
    var socket = bossroomSockets[id].socket;
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(HEAPU8.slice(bytes, bytes + length));
  },

  // With this code the server keeps the seat, as after a dropped link.
  BossroomClose: function (id) {
    var socket = bossroomSockets[id].socket;
    if (socket) socket.close(4010);
    delete bossroomSockets[id];
  },
});

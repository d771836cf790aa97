-- A class in its second vote, with marks and a game under way, as release 0.2.0 stored it.
PRAGMA application_id = 1131308907;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE parts (
        class INTEGER, name TEXT, value TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (class, name)
    );
INSERT INTO "parts" VALUES(1,'table 1','{"number": 1, "seats": [1, 2, 0], "game_name": "cangkul", "options": {}, "stand_ins": [], "ready": [], "deals": 1, "seed": "ced7e21eab07bee09ef711b85cbb2ec9", "moves": ["8S", "7S", "draw"]}',1757967816);
INSERT INTO "parts" VALUES(1,'pupil 2','{"id": 2, "name": "Budi", "device": "device 2", "removed": false, "actions": 1, "active": 1800000000.1999998, "item": "lesson-126a0754620f", "places": {"lesson-126a0754620f": [["goto rule-follow"], "play 4S"]}, "marks": {"lesson-126a0754620f": {"rule-follow": ["missed", 1, 0]}}, "finished": [], "votes": {"1.0": ["play KH"]}, "draft": {}, "games": 0, "wins": 0}',4269237198);
INSERT INTO "parts" VALUES(1,'plan','{"started": 1800000000.0, "commands": 6, "mode": "ask", "since": 1800000001.099999, "paused": false, "door_open": true, "code_shown": false, "names_hidden": false, "item": "lesson-126a0754620f", "place": [["present"], ""], "picked": ["lesson-126a0754620f", "walkthrough-45868e27bc86", "annotated-c6f49d4ab9a3", "lesson-3d6a0c166dcf"], "titles": {"lesson-126a0754620f": "How to play Cangkul"}, "game": "cangkul", "options": {}, "level": "medium", "watched": 0, "seatings": 1, "last_pupil": 2}',930482925);
INSERT INTO "parts" VALUES(1,'poll 1','{"number": 1, "item": "lesson-126a0754620f", "place": [["goto rule-follow", "present"], ""], "right": ["play KH"], "several": false, "phase": "open", "tallies": [[2, [["play 4S", 1], ["play KH", 1]]]], "advice": ""}',684102859);
INSERT INTO "parts" VALUES(1,'pupil 1','{"id": 1, "name": "Ani", "device": "device 1", "removed": false, "actions": 2, "active": 1800000000.4999995, "item": "lesson-126a0754620f", "places": {"lesson-126a0754620f": [["goto rule-follow", "play KH"], "next"]}, "marks": {"lesson-126a0754620f": {"rule-follow": ["right", 0, 3]}}, "finished": [], "votes": {"1.0": ["play 4S"], "1.1": ["play KH"]}, "draft": {}, "games": 0, "wins": 0}',4288964059);
INSERT INTO "parts" VALUES(0,'settings','{"desk": "an-example-key-of-the-desk", "board": "an-example-pass-of-the-board", "live": 1, "port": 0}',2373343063);
COMMIT;

// What writing quests and handing them out asks of the machine. A shell that has the workshop fills it, and
// keeps each port alive for longer than the game.
#pragma once

namespace mythtrail::ports {

// Each has its contract in the header of its name. Any thread may call them. A call returns when its work is
// done, so what can take long belongs in a job.
class ClipFiles;
class Clock;
class Files;
class Folders;
class MapImporter;
class Spreadsheets;
class Web;

struct WorkshopPorts {
  ClipFiles& clip_files;
  Clock& clock;
  Files& files;
  Folders& folders;
  MapImporter& map_importer;
  Spreadsheets& spreadsheets;
  Web& web;
};

}  // namespace mythtrail::ports

-- Runs the action in the connection's database.
local function inEachDatabase(action)
  action()
end


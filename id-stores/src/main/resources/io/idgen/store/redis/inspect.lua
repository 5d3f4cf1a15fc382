-- Follows the prelude, unless the server refuses scripts that contain it. ARGV[1] is 'true' if INFO
-- is to be read.
do
  local time = redis.pcall('TIME')
  if type(time) == 'table' and time[2] then
    clock, now = time, time[1] .. string.format('%03d', math.floor(time[2] / 1000))
  end

  local info = ARGV[1] == 'true' and redis.pcall('INFO', 'replication')
  if type(info) == 'string' then
    if string.find(info, 'role:slave', 1, true) then
      return redis.error_reply('READONLY this server is not a master')
    end
    -- KeyDB's active replicas have another role, and Garnet's replid is all zeros.
    local id = string.match(info, 'master_replid:(%w+)')
    if now and id and string.find(id, '[^0]') and string.find(info, 'role:master', 1, true) then
      replid = id
    end
  end
end

